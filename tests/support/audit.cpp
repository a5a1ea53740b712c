#include "tests/support/audit.h"

#include "ui/modes/design/design_page.h"
#include "ui/modes/learn/learn_page.h"
#include "ui/modes/solve/solve_page.h"
#include "ui/words/wording.h"

#include <QRegularExpression>
#include <QTest>

namespace lightsout::test {
namespace {

constexpr double checkingWork = 1e7;

bool isSolvable(const Puzzle& puzzle) {
    return Solver(puzzle.rules).anySolution(puzzle.change()).has_value();
}

template <class Page>
auto& controllerOf(Driver& game) {
    return static_cast<Page&>(game.window().mode(game.window().currentMode())).controller();
}

} // namespace

void Audit::check() {
    checkPlay(); // which goes on working while another mode is showing
    const ModeId mode = game_.window().currentMode();
    if (mode == ModeId::Design)
        checkDesign();
    if (mode == ModeId::Solve)
        checkSolve();
    if (mode == ModeId::Learn)
        checkLearn();
    if (game_.find<QAbstractButton>("Try again"))
        ++seen_["stopped"];
}

void Audit::checkPlay() {
    const PlayController& play = game_.play();
    const Puzzle& puzzle = play.game().puzzle();
    Board replayed = puzzle.start;
    for (const Move move : std::span(play.game().history()).first(play.game().played())) {
        if (move.kind == Move::Kind::Restart)
            replayed = puzzle.start;
        else if (move.kind != Move::Kind::Pencil && move.kind != Move::Kind::GoOn)
            puzzle.rules.press(replayed, move.tile, move.kind == Move::Kind::TakeBack ? -1 : 1);
    }
    const Scene& scene = game_.window().mode(ModeId::Play).findChild<BoardView*>()->scene();
    QCOMPARE(scene.board, replayed);
    QCOMPARE(puzzle.rules.afterPresses(puzzle.start, scene.standing), replayed);
    if (const std::optional<Solution> par = play.adviser().par())
        QCOMPARE(puzzle.rules.afterPresses(puzzle.start, par->presses), puzzle.target);
    if (!scene.presses.isBlank()) {
        QCOMPARE(puzzle.rules.afterPresses(replayed, scene.presses), puzzle.target);
        ++seen_["overlay"];
    }
    if (!scene.hint || !play.round().wantsHint())
        return;
    const Guide& guide = *play.adviser().guide();
    QVERIFY(guide.best()[*scene.hint] > 0);
    QCOMPARE(puzzle.rules.afterPresses(replayed, guide.best()), puzzle.target);
    if (guide.isShortest())
        QCOMPARE(Solver(puzzle.rules).shorten(guide.best(), {.work = checkingWork}).length(),
                 guide.pressesLeft());
    ++seen_["hint"];
}

void Audit::checkDesign() {
    const Puzzle& puzzle = controllerOf<DesignPage>(game_).puzzle();
    checkCount(puzzle.rules);
    if (game_.says("It can be reached") || game_.says("in the way")) {
        QCOMPARE(game_.says("It can be reached"), isSolvable(puzzle));
        ++seen_["verdict"];
    }
    if (const std::optional<int> length = numberSaid(R"(^Shortest solution: (\d+))"))
        checkShortest(puzzle.rules, puzzle.change(), *length);
}

void Audit::checkSolve() {
    const SolveController& solve = controllerOf<SolvePage>(game_);
    const Puzzle puzzle = solve.puzzle();
    checkCount(puzzle.rules);
    const std::optional<int> length = numberSaid(R"(^Shortest: (\d+))");
    if (length || game_.says("This cannot be solved")) {
        QVERIFY(!game_.says("Looking for the grid") && !game_.says("drag the four corners"));
        QCOMPARE(length.has_value(), isSolvable(puzzle));
        ++seen_["answer"];
    }
    if (length)
        checkShortest(puzzle.rules, puzzle.change(), *length);
    if (game_.board() && !game_.scene().presses.isBlank())
        QCOMPARE(puzzle.rules.afterPresses(game_.scene().board, game_.scene().presses),
                 puzzle.target);
}

void Audit::checkLearn() {
    const Rules& rules = controllerOf<LearnPage>(game_).rules();
    checkCount(rules);
    if (game_.board()) {
        QVERIFY(game_.scene().rules == rules);
        ++seen_["lesson"];
    }
}

void Audit::checkCount(const Rules& rules) {
    if (!game_.find<QLabel>("1 in ") && !game_.find<QLabel>("Every board can be"))
        return;
    QVERIFY(game_.find<QLabel>(solvableText(Solver(rules).solvableOneIn())));
    ++seen_["count"];
}

std::optional<int> Audit::numberSaid(const QString& pattern) {
    const QRegularExpression claim(pattern);
    for (const QLabel* label : game_.window().findChildren<QLabel*>())
        if (const auto match = claim.match(label->text()); label->isVisible() && match.hasMatch())
            return match.captured(1).toInt();
    return std::nullopt;
}

void Audit::checkShortest(const Rules& rules, const Board& change, int length) {
    const std::optional<Solution> found = Solver(rules).solve(change, {.work = checkingWork});
    QVERIFY(found && (found->shortest ? found->length() == length : found->length() >= length));
}

} // namespace lightsout::test
