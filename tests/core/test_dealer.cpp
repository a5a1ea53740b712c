#include "core/play/dealer.h"
#include "tests/support/runner.h"
#include "tests/support/samples.h"

using namespace lightsout;
using namespace lightsout::test;

class TestDealer : public QObject {
    Q_OBJECT

private slots:
    void aBlindChaseMayComeFromAnySide() {
        const Rules rules = rulesOf("size=6"); // which has one solution to every board
        const auto falls = [&](const char* presses) {
            return fallsToBlindChase({rules, rules.afterPresses(rules.blank(), rows(presses))});
        };
        QVERIFY(!falls("010000/000000/100000/000001/000000/001000"));
        QVERIFY(falls("000000/000000/100000/000001/000000/001000"));
        QVERIFY(falls("010000/000000/000000/000001/000000/001000"));
        QVERIFY(falls("010000/000000/100000/000000/000000/001000"));
        QVERIFY(falls("010000/000000/100000/000001/000000/000000"));
    }

    void hardDealsWithstandIt_data() {
        QTest::addColumn<QString>("flags");
        for (const char* flags :
             {"size=3", "size=5", "size=6", "size=7x4", "size=8", "size=9", "size=11", "size=19",
              "size=30", "size=100", "size=5 colors=3", "size=9 colors=4", "size=6 wrap=x"})
            QTest::newRow(flags) << QString(flags);
    }
    void hardDealsWithstandIt() {
        QFETCH(const QString, flags);
        Solver solver(rulesOf(flags));
        Random random(1);
        for (int round = 0; round < (solver.rules().area() > 100 ? 2 : 20); ++round) {
            const Difficulty difficulty = round % 2 == 0 ? Difficulty::Hard : Difficulty::Expert;
            const auto [puzzle, solution] =
                *dealToPlay({.rules = solver.rules(), .difficulty = difficulty}, solver, random);
            QVERIFY(!fallsToBlindChase(puzzle));
            QCOMPARE(puzzle.rules.afterPresses(puzzle.start, solution.presses), puzzle.target);
            QCOMPARE(solver.solve(puzzle.change())->length(), solution.length());
        }
    }

    void whereEveryBoardFallsThereIsStillADeal() {
        Solver solver(rulesOf("size=4"));
        Random random(1);
        QVERIFY(
            dealToPlay({.rules = solver.rules(), .difficulty = Difficulty::Hard}, solver, random));
    }

    void everyPressOnALargeBoardOverlapsAnother() {
        Solver solver(rulesOf("size=20"));
        const Rules& rules = solver.rules();
        Random random(2);
        for (const Difficulty difficulty :
             {Difficulty::Easy, Difficulty::Medium, Difficulty::Expert}) {
            const Board presses =
                dealToPlay({.rules = rules, .difficulty = difficulty}, solver, random)
                    ->solution.presses;
            const ParBand band = Generator(solver).band(difficulty);
            QVERIFY(presses.sum() >= band.lowest);
            QVERIFY(presses.sum() <= band.highest);
            std::vector<int> reachedBy(rules.area());
            for (const int tile : presses.nonZeroTiles())
                for (const int lamp : rules.reach(tile))
                    ++reachedBy[lamp];
            for (const int tile : presses.nonZeroTiles())
                QVERIFY(std::ranges::any_of(rules.reach(tile),
                                            [&](int lamp) { return reachedBy[lamp] > 1; }));
        }
    }
};

REGISTER_TEST(TestDealer, QCoreApplication)
#include "test_dealer.moc"
