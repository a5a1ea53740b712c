#include "tests/support/seams.h"

#include "ui/modes/design/design_page.h"
#include "ui/modes/design/series_dialog.h"
#include "ui/modes/solve/solve_page.h"

#include <QTest>

namespace lightsout::test {
namespace {

DesignController& designOf(Driver& game) {
    return static_cast<DesignPage&>(game.window().mode(ModeId::Design)).controller();
}

const CopiedBoard& copiedBoardOf(Driver& game) {
    return static_cast<SolvePage&>(game.window().mode(ModeId::Solve)).controller().copied();
}

} // namespace

void Seams::cross(int kind, Random& random) {
    if (blocked_) {
        Store::flushAll(game_.context().notices); // which fails, and must not count as done
        blocked_.reset();
        restart();
    }
    if (kind == 0)
        restart();
    else if (kind == 1)
        lookInASecondCopy(random);
    else if (kind == 2)
        blocked_.emplace();
    else if (kind == 3)
        passMidnight();
    else
        openAnotherPackDuringAJob(random);
}

void Seams::restart() {
    game_.stopWork();
    game_.settle();
    const Game played = game_.play().game();
    const bool isKeptInPlay = game_.play().source().kind != Source::Kind::Playtest;
    const Pack draft = designOf(game_).draft().pack();
    const CopiedBoard copied = copiedBoardOf(game_);
    const Progress progress = game_.context().book.progress();
    game_.quit();
    game_.start();
    if (isKeptInPlay) {
        QCOMPARE(game_.play().game().puzzle(), played.puzzle());
        QCOMPARE(game_.play().game().board(), played.board());
        QCOMPARE(game_.play().game().marks(), played.marks());
    }
    QCOMPARE(designOf(game_).draft().pack(), draft);
    if (!copied.asksAboutImage()) // such a question is not kept, since the image is not
        QCOMPARE(copiedBoardOf(game_).whole(), copied.whole());
    QCOMPARE(game_.context().book.progress().best, progress.best);
    QCOMPARE(game_.context().book.progress().lessons, progress.lessons);
    QCOMPARE(game_.context().book.progress().tallies, progress.tallies);
}

/// The second copy starts before the first one's last steps are saved, and quits after that.
void Seams::lookInASecondCopy(Random& random) {
    GameWindow second(random.next());
    second.window().start();
    for (const ModeId mode : {ModeId::Design, ModeId::Solve})
        second.window().mode(mode);
    Store::flushAll(game_.context().notices);
}

void Seams::passMidnight() {
    DayClock& days = game_.context().days;
    days.setNow(QDate::currentDate().addDays(++daysAhead_).startOfDay());
    game_.window().activateWindow();
    game_.key("Ctrl+2");
    VERIFY_UNSAID(game_, "Solved today");
}

void Seams::openAnotherPackDuringAJob(Random& random) {
    DesignController& design = designOf(game_);
    design.load({.puzzles = {Puzzle()}});
    design.addSeries(SeriesDialog(design.puzzle(), &game_.window()).series());
    design.setDifficulty(Difficulty::Medium);
    const Pack other{.title = "Other", .puzzles = {{.start = randomBoard(Rules(), random)}, {}}};
    design.load(other);
    game_.settle();
    QCOMPARE(design.draft().pack(), other);
}

} // namespace lightsout::test
