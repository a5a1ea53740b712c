#include "tests/support/audit.h"

#include "core/edit/rule_edits.h"
#include "core/learn/derivation.h"
#include "tests/support/order_oracle.h"
#include "ui/modes/design/design_page.h"
#include "ui/modes/learn/learn_page.h"
#include "ui/modes/solve/solve_page.h"
#include "ui/words/answer_words.h"

#include <QRegularExpression>
#include <QTest>

namespace lightsout::test {
namespace {

constexpr double checkingWork = 1e7;

bool isSolvable(const Puzzle& puzzle) {
    Solver solver(puzzle.rules);
    if (puzzle.rules.isOrdered())
        return answerTo(solver, puzzle, {}).solution().has_value();
    return std::ranges::any_of(Question::of(puzzle).targets(), [&](const Board& target) {
        return solver.anySolution(difference(puzzle.start, target, puzzle.rules.colors()))
            .has_value();
    });
}

/// In ordered play, only if the order is allowed too.
bool wins(const Puzzle& puzzle, const Board& from, const Board& presses,
          const std::vector<int>& order, int pressesMade = 0) {
    const Board end = puzzle.rules.afterPresses(from, presses);
    return puzzle.isWonBy(end) && (!puzzle.rules.isOrdered() ||
                                   playedInOrder(puzzle.rules, from, order, pressesMade) == end);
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
    Board checkpoint;
    for (const Move move : std::span(play.game().history()).first(play.game().played())) {
        if (move.kind == Move::Kind::Restart)
            replayed = puzzle.start;
        else if (move.kind == Move::Kind::Try)
            checkpoint = replayed;
        else if (move.kind == Move::Kind::GoBack)
            replayed = checkpoint;
        else if (move.kind == Move::Kind::Press || move.kind == Move::Kind::Watched ||
                 move.kind == Move::Kind::TakeBack)
            puzzle.rules.press(replayed, move.tile, move.kind == Move::Kind::TakeBack ? -1 : 1);
    }
    const Scene& scene = game_.window().mode(ModeId::Play).findChild<BoardView*>()->scene();
    if (play.guided().showsCrux()) // an earlier position is on show
        return;
    const Board seen = puzzle.isWonBy(replayed) ? replayed : puzzle.asSeen(replayed);
    QCOMPARE(scene.board,
             play.round().showsPlan() ? puzzle.rules.afterPresses(replayed, scene.plan) : seen);
    if (!puzzle.rules.isOrdered() && !scene.won)
        QCOMPARE(puzzle.rules.afterPresses(puzzle.start, scene.standing), replayed);
    if (const std::optional<Solution>& par = play.guided().par())
        QVERIFY(wins(puzzle, puzzle.start, par->presses, par->sequence));
    if (play.game().isWon() && !scene.presses.isBlank()) {
        QVERIFY(wins(puzzle, puzzle.start, scene.presses, scene.order));
    } else if (!scene.presses.isBlank()) {
        QVERIFY(wins(puzzle, replayed, scene.presses, scene.order, play.game().pressCount()));
        ++seen_["overlay"];
    }
    if (!scene.hint || !play.round().wantsHint())
        return;
    const Guide& guide = *play.guided().guide();
    QVERIFY(play.guided().hintFollowsNudges() || guide.best()[*scene.hint] > 0);
    QVERIFY(wins(puzzle, replayed, guide.best(), guide.sequence(), play.game().pressCount()));
    QVERIFY(play.game().allows({Move::Kind::Press, *scene.hint}));
    if (guide.isShortest())
        checkShortest(play.game().question(), guide.pressesLeft());
    ++seen_["hint"];
}

void Audit::checkDesign() {
    const Puzzle& puzzle = controllerOf<DesignPage>(game_).puzzle();
    checkCount(puzzle.rules);
    if (game_.says("It can be reached") || game_.says("in the way") ||
        game_.says("No order reaches it")) {
        QCOMPARE(game_.says("It can be reached"), isSolvable(puzzle));
        ++seen_["verdict"];
    }
    if (const std::optional<int> length = numberSaid(R"(^Shortest solution: (\d+))"))
        checkShortest(Question::of(puzzle), *length);
}

void Audit::checkSolve() {
    const SolveController& solve = controllerOf<SolvePage>(game_);
    const Puzzle puzzle = solve.copied().whole();
    checkCount(puzzle.rules);
    const std::optional<int> length = numberSaid(R"(^Shortest: (\d+))");
    if (length || game_.says("This cannot be solved")) {
        VERIFY_UNSAID(game_, "Looking for the grid");
        VERIFY_UNSAID(game_, "drag the four corners");
        QCOMPARE(length.has_value(), isSolvable(puzzle));
        ++seen_["answer"];
    }
    if (length)
        checkShortest(Question::of(puzzle), *length);
    if (game_.board() && !game_.scene().presses.isBlank())
        QVERIFY(wins(puzzle, game_.scene().board, game_.scene().presses, game_.scene().order,
                     solve.solution()->length() - game_.scene().presses.sum()));
}

void Audit::checkLearn() {
    const LearnController& learn = controllerOf<LearnPage>(game_);
    const std::optional<Derivation> derivation = Derivation::of(learn.topic());
    const Rules& rules = derivation ? derivation->puzzle().rules : learn.rules();
    checkCount(rules);
    if (game_.board()) {
        const RuleSpec& shown = game_.scene().rules.spec();
        const bool setsLocks = learn.topic() == Topic::Forced && !learn.isAtTask();
        QCOMPARE((setsLocks ? withoutLocks(shown) : shown), rules.spec());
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

void Audit::checkShortest(const Question& question, int length) {
    Solver solver(question.rules);
    const std::optional<Solution> found =
        answerTo(solver, question, {.work = question.rules.isOrdered() ? 1e9 : checkingWork})
            .solution();
    QVERIFY(found);
    QVERIFY(found->shortest ? found->length() == length : found->length() >= length);
}

} // namespace lightsout::test
