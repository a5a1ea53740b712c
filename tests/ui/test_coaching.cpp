#include "tests/support/driver.h"
#include "tests/support/runner.h"
#include "tests/support/samples.h"
#include "ui/modes/play/play_controller.h"
#include "ui/storage/level_packs.h"

#include <QCheckBox>
#include <QLabel>
#include <QPointingDevice>

using namespace lightsout;
using namespace lightsout::test;

namespace {

const Puzzle corner{Rules(), rows("00000/00000/00000/00001/00011")};

} // namespace

class TestCoaching : public QObject {
    Q_OBJECT

private slots:
    void logicPuzzlesAreWonByNudgesAlone() {
        Driver game;
        game.push("Logic");
        for (const char* difficulty : {"Easy", "Medium", "Hard", "Expert"}) {
            game.choose("Difficulty", difficulty);
            QVERIFY(game.scene().rules.hasLocks());
            QVERIFY(game.winByNudges());
            const Win win = game.play().result();
            QCOMPARE(win.presses, win.par);
            QVERIFY(!win.helped);
        }
    }

    void logicOutlastsAQuitAndRevealsPictures() {
        Driver game;
        game.push("Portrait");
        game.inNextDialog([&] {
            game.find<QCheckBox>("Logic puzzle")->click();
            game.push("Play");
        });
        game.push("More games");
        const Board locks = *game.scene().rules.spec().locked;
        game.quit();
        game.start();
        game.key("Ctrl+N");
        QVERIFY(!game.play().picture().isNull());
        QVERIFY(game.scene().rules.hasLocks());
        QVERIFY(*game.scene().rules.spec().locked != locks);
    }

    void designGivesTheDepthOfALockedPuzzle() {
        Driver game;
        game.paste("LO2-H0H0003GA000042XZ0HHE96");
        game.window().handOver(ModeId::Design, game.play().source());
        game.settle();
        VERIFY_SAID(game, "needs no guess: depth 2");
    }

    void aNudgeGivesOneRungAtATime() {
        Driver game;
        game.openAsLevel({rulesOf("size=3x1 links=1:1,2;2:2,3;3:3"), rows("101"), rows("000")});
        game.click(0);
        game.key("N");
        VERIFY_SAID(game, "on track");
        QCOMPARE(game.scene().spotlight, Spotlight());
        game.push("Nudge: where?");
        QCOMPARE(game.scene().spotlight.lamps, std::vector{1});
        QVERIFY(game.scene().spotlight.reaches.empty());
        VERIFY_UNSAID(game, "So press");
        game.push("Nudge: why?");
        VERIFY_SAID(game, "Lamp A is lit. The only open tile that flips it is the one labelled →A");
        QVERIFY(!game.scene().hint);
        QCOMPARE(game.descriptionOf(1), "Lamp 2, wired to lamps 2, 3, lamp A, changes A");
        game.push("Nudge: which tile?");
        QCOMPARE(game.scene().hint, 1);
        game.key("N, Space");
        VERIFY_SAID(game, "Solved");
    }

    void mistakesAreCountedAndAHintAgrees() {
        Driver game;
        const Rules rules = rulesOf("locked=01000/00100/00000/00001/00100");
        game.open({rules, rows("00000/00000/00000/00001/00011")});
        game.click(0);
        game.click(6);
        game.click(24, Qt::RightButton);
        game.key("N");
        VERIFY_SAID(game, "2 of your presses");
        VERIFY_SAID(game, "crossed out 1 tile");
        game.key("N, N, N");
        const std::optional<int> nudged = game.scene().hint;
        QVERIFY(nudged);
        game.key("H");
        QCOMPARE(game.scene().hint, nudged);
    }

    void aHintGoesOnWithTheChaseThatNudgesBegan() {
        Driver game;
        game.openAsLevel({Rules(), rows("00000/00000/00000/00000/10001")});
        for (int press = 0; press < 40 && !game.says("Solved"); ++press) {
            for (int rung = 0; rung < 4 && !game.scene().hint; ++rung)
                game.key("N");
            const int nudged = game.scene().hint.value();
            game.key("H");
            QCOMPARE(game.scene().hint, nudged);
            game.click(nudged);
        }
        VERIFY_SAID(game, "Solved");
    }

    void aNudgeSaysWhenAChaseWillNotWin() {
        Driver game;
        for (const auto& [pack, needsTopRow] : {std::pair{2, false}, {3, true}}) {
            game.window().handOver(ModeId::Play, {Source::Kind::Level, loadLevelPacks()[pack]});
            game.key("N");
            VERIFY_SAID(game, "Chase the lights down");
            QCOMPARE(game.says("will not win yet"), needsTopRow);
        }
    }

    void helpLeavesTheToolInHand() {
        Driver game;
        game.push("Logic");
        game.push("Tag 1");
        game.key("N, H");
        game.click(*game.scene().hint);
        QCOMPARE(game.play().game().standing(), 0);
        QVERIFY(game.play().game().tags() != Tags());
    }

    void pressesLeftCostsNoStar() {
        Driver game(1, Driver::Opening::FirstLevel);
        game.context().settings.set(Settings::meter, true);
        game.click(4);
        QCOMPARE(game.play().result().stars(), 3);
    }

    void pressesAndMarksShowUndoAndAreSaved() {
        Driver game;
        game.open({rulesOf("locked=001/000/000"), rows("111/111/110"), rows("000/000/000")});
        game.click(0);
        game.key("Right, X");
        game.click(2, Qt::RightButton);
        game.quit();
        game.start();
        QCOMPARE(game.descriptionOf(0), "pressed");
        QCOMPARE(game.descriptionOf(1), "marked");
        QCOMPARE(game.descriptionOf(2), "locked");
        game.key("Ctrl+Z");
        game.click(0);
        QVERIFY(game.scene().marks.isBlank());
        QVERIFY(game.scene().standing.isBlank());
    }

    void aLongTouchPencils() {
        Driver game;
        game.open(corner);
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const QPoint finger = game.board()->mapTo(&game.window(), Driver::centre(game.board(), 6));
        QTest::touchEvent(game.window().windowHandle(), screen.get()).press(0, finger);
        QTRY_COMPARE_WITH_TIMEOUT(game.scene().marks[6], 1, patience.count());
        QTest::touchEvent(game.window().windowHandle(), screen.get()).release(0, finger);
        game.settle();
        QVERIFY(game.scene().standing.isBlank());
    }

    void aNudgeDoesTheArithmeticOfDials() {
        Driver game;
        // Both levers turn both dials, so it is no use to ask which turns just one.
        Puzzle puzzle{rulesOf("size=2x1 colors=5 faces=dials links=A:1,2*-1;B:1*2,2")};
        puzzle.start.set(1, 3);
        game.openAsLevel(puzzle);
        game.key("N");
        VERIFY_SAID(game, "Which open levers change X + Y?");
        game.key("N");
        VERIFY_SAID(game, "The only open lever that changes X + Y is B. The goal needs X + Y to "
                          "change by +2, and each press gives +3. With 5 states, +2 comes to the "
                          "same as +12. So press it 4 times.");
        QVERIFY(game.winByNudges());
    }
};

REGISTER_TEST(TestCoaching, QApplication)
#include "test_coaching.moc"
