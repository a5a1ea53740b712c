// A program that was written against a release still compiles, and gets the same answers.

#include "released_headers.h" // includes each header that tests/samples/v2/headers.txt lists
#include "tests/support/runner.h"
#include "tests/support/samples.h"

using namespace lightsout;

class TestReleased : public QObject {
    Q_OBJECT

private slots:
    void judgeAndAdviseAnswerAsTheyDid() {
        Puzzle puzzle{.start = Rules().allOn()};
        Solver solver(puzzle.rules);
        const auto [target, diagnosis, isOpen] = judge(solver, puzzle, {});
        QCOMPARE(diagnosis.solution->length(), 15);
        QCOMPARE(target, puzzle.target);
        const Advice advice = SolvedPuzzle::of(puzzle, solver, {}).advice;
        QCOMPARE(advice.solutions.size(), 4U);
        QCOMPARE(Guide(advice, puzzle.rules.blank(), 2).pressesLeft(), 15);

        puzzle.start.set(0, 0);
        const Judgement lost = judge(solver, Question::of(puzzle), {});
        QVERIFY(lost.hasWitness());
        QCOMPARE(lost.diagnosis.obstacle.count(), 1);
        QVERIFY(!isAsGood(lost, {target, diagnosis, isOpen}));
        QVERIFY(!Guide(Advice{{}, false, {}, std::nullopt}, puzzle.rules.blank(), 2).isWinnable());
    }
};

REGISTER_TEST(TestReleased, QCoreApplication)
#include "test_released.moc"
