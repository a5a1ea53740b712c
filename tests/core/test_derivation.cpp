// The lessons that work a board out by its equations, held against the solver.

#include "core/learn/derivation.h"
#include "core/solver/solver.h"
#include "tests/support/printing.h"
#include "tests/support/runner.h"

using namespace lightsout;

class TestDerivation : public QObject {
    Q_OBJECT

    static void clickAll(Derivation& lesson, const std::vector<int>& tiles) {
        for (const int tile : tiles)
            QVERIFY(lesson.clickTile(tile));
    }

private slots:
    void anEquationIsWrittenFromTheTilesThatReachItsLamp() {
        Derivation lesson = *Derivation::of(Topic::Equations);
        for (int lamp = 0; lamp < 3; ++lamp) {
            QCOMPARE(lesson.writtenRows(), lamp);
            QVERIFY(lesson.trace().equationOf(lesson.matrix(), lamp).presses.isBlank());
            QVERIFY(!lesson.clickTile(lamp == 2 ? 3 : 5));
            clickAll(lesson, lesson.puzzle().rules.reach(lamp));
            QVERIFY(!lesson.answer(1 - lesson.board()[lamp]));
            QVERIFY(lesson.answer(lesson.board()[lamp]));
        }
        QCOMPARE(lesson.writtenRows(), 6);
        QCOMPARE(Solver(lesson.puzzle().rules).solve(lesson.puzzle().change())->length(), 2);
        clickAll(lesson, {1, 2});
        QVERIFY(lesson.isDone());
    }

    void twoRowsDecideATileThatNoSingleRowDoes() {
        Derivation lesson = *Derivation::of(Topic::Adding);
        for (int row = 0; row < 6; ++row)
            QVERIFY(lesson.trace().equationOf(lesson.matrix(), row).presses.sum() > 1);
        QVERIFY(!lesson.clickRow(1));
        QVERIFY(lesson.clickRow(0));
        QVERIFY(!lesson.addRow(0, 2));
        QVERIFY(lesson.addRow(0, 1));
        const EliminationTrace::Equation sum = lesson.trace().equationOf(lesson.matrix(), 1);
        QCOMPARE(sum.presses.nonZeroTiles(), std::vector{4});
        QCOMPARE(sum.lamps.nonZeroTiles(), (std::vector{0, 1}));
        QCOMPARE(sum.need, 1);
        clickAll(lesson, {4, 0, 5});
        QVERIFY(lesson.isDone());
    }

    void aFreePressIsAQuietPattern() {
        Derivation lesson = *Derivation::of(Topic::FreePress);
        QVERIFY(lesson.addRow(3, 0)); // a detour of the learner's own changes no solution
        while (lesson.clearColumn()) {
        }
        QVERIFY(!lesson.clickTile(0));
        QVERIFY(lesson.clickTile(4) && lesson.goOn());
        QCOMPARE(lesson.pressesToMake(), Solver(lesson.puzzle().rules).quietPatterns().front());
        clickAll(lesson, lesson.pressesToMake().nonZeroTiles());
        QVERIFY(lesson.isDone());
        QCOMPARE(lesson.board(), lesson.puzzle().start);
    }

    void zeroEqualsOneIsTheSolversWitness() {
        Derivation lesson = *Derivation::of(Topic::Contradiction);
        QVERIFY(!lesson.addRow(0, 2));
        QVERIFY(lesson.addRow(1, 0) && lesson.addRow(4, 3) && lesson.addRow(1, 3));
        const EliminationTrace::Equation sum =
            lesson.trace().equationOf(lesson.matrix(), *lesson.rowInHand());
        QVERIFY(sum.isImpossible());
        QCOMPARE(sum.lamps, *Solver(lesson.puzzle().rules).witness(lesson.puzzle().change()));
    }

    void thePortraitHasRank23AndSoFourSolutions() {
        Derivation lesson = *Derivation::of(Topic::Portrait);
        while (lesson.clearColumn()) {
        }
        for (const int number : {23, 2, 4}) {
            QVERIFY(!lesson.answer(number + 1));
            QVERIFY(lesson.answer(number));
        }
        clickAll(lesson, {23, 23, 24, 23});
        QCOMPARE(lesson.found().size(), 4U);
        for (const Board& presses : lesson.found()) {
            QCOMPARE(Rules().afterPresses(Rules().blank(), presses), Rules().allOn());
            QCOMPARE(presses.sum(), 15);
        }
        clickAll(lesson, lesson.pressesToMake().nonZeroTiles());
        QVERIFY(lesson.isDone());
    }
};

REGISTER_TEST(TestDerivation, QCoreApplication)
#include "test_derivation.moc"
