#include "tests/support/program.h"
#include "tests/support/runner.h"

#include <QJsonArray>

using namespace lightsout::test;

class TestLogic : public QObject {
    Q_OBJECT

private slots:
    void aLockedTileChangesButIsNeverPressed() {
        QCOMPARE(Run("solve 11 --json").rows("presses").count('1'), 1);
        QCOMPARE(Run("solve 11 --locked 10 --json").rows("presses"), "01");
        QCOMPARE(Run("solve 11 --locked 01 --json").rows("presses"), "10");
        QCOMPARE(Run("solve 110/100/000 --locked 100/000/000").status, 1);
        QCOMPARE(Run("analyze --locked 10000/00000/00000/00000/00000 --json")["nullity"], 1);
    }

    void aDealIsExplainedAtItsDepth() {
        for (const int depth : {1, 2, 3}) {
            const Run dealt(
                {"generate", "--logic", QString::number(depth), "--size", "6", "--json"});
            const Run explained({"explain", dealt["code"].toString(), "--json"});
            QVERIFY2(explained["depth"] == depth, dealt.out);
            QCOMPARE(explained["steps"].toArray().size(), dealt.rows("locked").count('0'));
            QCOMPARE(explained["length"], dealt["par"]);
        }
    }

    void aChainIsTakenBeforeAChoiceUnlessThatIsSwitchedOff() {
        const QString code =
            Run("generate --logic chains --size 6 --seed 1 --json")["code"].toString();
        QVERIFY(Run({"explain", code, "--json"})["depth"].toInt() > 3);
        QCOMPARE(Run({"explain", code, "--chains", "--json"}).out,
                 Run({"explain", code, "--json"}).out);
        QVERIFY(Run({"explain", code, "--no-chains", "--json"})["depth"].isNull());
    }

    void seedsNeverChange() {
        QCOMPARE(Run("generate --logic 3 --seed 1 --json")["code"],
                 "LO2-H3N8002G000W0009WDES450VA2");
    }

    void plainOutputKeepsItsLocks() {
        const QByteArray out = Run("generate --logic 2 --size 4 --seed 1").out;
        QCOMPARE(Run("explain - --json", out)["depth"], 2);
    }

    void stepsCountFromOne() {
        const Run run("explain 11 --links 1:1,2;2:2 --json");
        QVERIFY(run.out.contains(
            R"([{"lamps":[1],"presses":1,"tile":1},{"lamps":[2],"presses":0,"tile":2}])"));
        QCOMPARE(run["depth"], 1);
    }

    void reasonsNameTheLampsAsTheyStand() {
        const QByteArray out = Run("explain LO2-H0H0003GA000042XZ0HHE96").out;
        QVERIFY(
            out.contains("Lamp r1c1 is already off. The only open tile that flips it is r2c1."));
        QVERIFY(out.contains("r3c1 and r4c1 are both lit. Of the open tiles, only r4c2 flips one"));
        QVERIFY(
            Run("explain LO2-H3N8002G000W0009WDES450VA2")
                .out.contains(
                    "Take lamps r4c4, r5c4 and r5c5 together. An even number of them is lit: 2."));
    }

    void aChoiceIsCalledAChoice() {
        QVERIFY(Run("explain 11 --json")["depth"].isNull());
        QVERIFY(Run("explain 11").out.contains("this is a choice"));
    }

    void whatHasNoSolutionHasNoSteps() {
        const Run run("explain 10 --json");
        QCOMPARE(run.status, 1);
        QCOMPARE(run["steps"], QJsonArray());
        QCOMPARE(run.rows("witness"), "11");
    }

    void badInputNamesTheCause() {
        for (const auto& [command, cause] : {std::pair("generate --logic 4", "1, 2 or 3"),
                                             {"generate --logic 1 --difficulty easy", "not both"},
                                             {"generate --logic 1 --colors 3", "two colours"},
                                             {"generate --logic 1 --size 16", "15"},
                                             {"solve --locked 11/11", "locked"},
                                             {"solve --locked 12/00", "which tiles"},
                                             {"solve 11/11 --locked 100", "disagree"}}) {
            const Run run(command);
            QVERIFY2(run.status == 2, qPrintable(command + run.error));
            QVERIFY2(run.error.contains(cause), qPrintable(command + run.error));
        }
    }
};

REGISTER_TEST(TestLogic, QCoreApplication)
#include "test_logic.moc"
