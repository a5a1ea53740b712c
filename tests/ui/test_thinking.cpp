// The tools to think with, through the widgets: tags, chains, trying and plans.

#include "core/game/obvious_steps.h"
#include "core/generate/logic.h"
#include "core/reason/explanation.h"
#include "tests/support/driver.h"
#include "tests/support/runner.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPointingDevice>

using namespace lightsout;
using namespace lightsout::test;

class TestThinking : public QObject {
    Q_OBJECT

    static Puzzle locked() {
        const Rules rules = rulesOf("locked=01000/00100/00000/00001/00100");
        return {rules, rules.afterPresses(rules.blank(), rows("10101/10010/01011/00000/10010"))};
    }
    static void drag(Driver& game, Qt::MouseButton button, const std::vector<int>& tiles) {
        QTest::mousePress(game.board(), button, {}, Driver::centre(game.board(), tiles.front()));
        for (const int tile : tiles)
            QTest::mouseMove(game.board(), Driver::centre(game.board(), tile));
        QTest::mouseRelease(game.board(), button, {}, Driver::centre(game.board(), tiles.back()));
        game.settle();
    }

private slots:
    void chainPuzzlesAreWonByNudgesAlone() {
        Driver game;
        QVERIFY(game.find<QComboBox>("Difficulty")->findText("Chains") < 0);
        game.push("Logic");
        game.choose("Difficulty", "Chains");
        for (int round = 0; round < 3; ++round) {
            QVERIFY(game.winByNudges());
            QCOMPARE(game.play().result().stars(), 2);
            QVERIFY(std::ranges::any_of(game.play().game().history(), &Move::isTagging));
            game.quit();
            game.start();
            game.key("Ctrl+N");
        }
    }

    void aLogicPuzzleShowsLampsUntilItsPictureIsWon() {
        Driver game;
        Puzzle puzzle = locked();
        const Board lamps = puzzle.start;
        puzzle.target = puzzle.rules.allOn();
        puzzle.start = added(lamps, puzzle.target, 2);
        puzzle.picture = {"fox"};
        game.open(puzzle);
        QCOMPARE(game.scene().board, lamps);
        QVERIFY(game.scene().picture.isNull());
        VERIFY_SAID(game, "Turn every light off. A picture will then appear.");
        QVERIFY(game.winByHints() > 0);
        QVERIFY(!game.scene().picture.isNull());
    }

    void lampsSayWhetherTheyAreSettledOrStuck() {
        Driver game;
        game.open(locked());
        game.click(0, Qt::RightButton);
        game.click(5);
        QCOMPARE(game.descriptionOf(0), "marked, stuck");
        game.click(0, Qt::RightButton);
        game.click(0);
        QCOMPARE(game.descriptionOf(0), "pressed, settled");
        QCOMPARE(game.descriptionOf(1), "locked");
        game.push("Count open tiles");
        game.quit();
        game.start();
        QCOMPARE(game.descriptionOf(1), "locked, open tiles: 2");
        game.key("C");
        QCOMPARE(game.descriptionOf(1), "locked");
        QVERIFY(!game.play().result().nudged && !game.play().result().helped);
    }

    void theObviousIsFilledInAsOneStepThatCostsNoStar() {
        Driver game;
        Random random(2);
        for (const bool animates : {true, false}) {
            game.context().settings.set(Settings::animations, animates);
            const Deal dealt =
                *dealLogic({.difficulty = Difficulty::Medium, .logic = true}, random);
            game.openAsLevel(dealt.puzzle);
            const Game& played = game.play().game();
            const std::vector<Step> steps = *explain(dealt.puzzle.rules, dealt.solution.presses);
            for (const Step& step : steps) {
                const int before = played.played();
                game.key("F");
                EVENTUALLY(!obviousStep(played) && !game.scene().spotlight.selected);
                if (const int after = played.played(); after > before) {
                    game.key("Ctrl+Z");
                    QCOMPARE(played.played(), before);
                    game.key("Ctrl+Y");
                    QCOMPARE(played.played(), after);
                }
                if (played.isOpen(step.tile) && !played.isWon()) {
                    QCOMPARE(step.depth(), 2);
                    game.click(step.tile, step.presses > 0 ? Qt::LeftButton : Qt::RightButton);
                }
            }
            VERIFY_SAID(game, "Solved");
            QCOMPARE(game.play().result().stars(), 3);
        }
        game.open(dealLogic({.difficulty = Difficulty::Easy, .logic = true}, random)->puzzle);
        game.key("F");
        QVERIFY(!game.find<QAbstractButton>("Fill in"));
        QCOMPARE(game.play().game().played(), 0);
    }

    void aLogicPuzzleShowsItsDepthAndAfterTheWinItsCrux() {
        Driver game;
        Random random(3);
        for (const bool chains : {false, true}) {
            game.openAsLevel(
                dealLogic({.difficulty = Difficulty::Hard, .logic = true, .chains = chains}, random)
                    ->puzzle);
            VERIFY_SAID(game, "Depth");
            VERIFY_UNSAID(game, "Par");
            QVERIFY(game.find<QLabel>(chains ? "4+" : "3"));
            QVERIFY(game.winByNudges());
            game.push("Show the crux");
            const Scene crux = game.scene();
            QVERIFY(chains ? crux.spotlight.lamps.size() > 3 : crux.spotlight.lamps.size() == 3);
            QCOMPARE(crux.tags != Tags(), chains);
            const int tile = crux.hint ? *crux.hint : *crux.spotlight.leave;
            QVERIFY(crux.isOpen(tile));
            QCOMPARE(game.play().game().netPresses()[tile] == 1, crux.hint.has_value());
            VERIFY_SAID(game, chains ? "as the tags show" : "Take lamps A, B and C");
            game.push("Show the crux");
            QVERIFY(game.scene().won);
            game.push("Show the crux");
            game.key("Ctrl+Z");
            QVERIFY(game.scene().presses.isBlank());
            game.key("Ctrl+Y");
            QCOMPARE(game.play().result().stars(), 2);
        }
    }

    void tagsGoByKeyPointerAndTouchAndAreSaved() {
        Driver game;
        QVERIFY(!game.find<QAbstractButton>("Tag 1"));
        game.open(locked());
        game.key("Space, Space, 1, Down");
        QKeyEvent quote(QEvent::KeyPress, Qt::Key_QuoteDbl, Qt::ShiftModifier, 11, 0, 0, "\"");
        if (QSysInfo::kernelType() == "linux") // Shift+2 on a German keyboard, by its place
            QApplication::sendEvent(game.board(), &quote);
        else
            game.key("Shift+2");
        game.push("Tag 3");
        game.click(12);
        game.click(13, Qt::RightButton);
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const QPoint finger = game.board()->mapTo(&game.window(), Driver::centre(game.board(), 12));
        QTest::touchEvent(game.window().windowHandle(), screen.get()).press(0, finger);
        QTest::touchEvent(game.window().windowHandle(), screen.get()).release(0, finger);
        game.quit();
        game.start();
        QCOMPARE(game.descriptionOf(0), "tag 1");
        QCOMPARE(game.descriptionOf(5), "tag 2 opposite");
        QCOMPARE(game.descriptionOf(12), "tag 3 opposite");
        QCOMPARE(game.descriptionOf(13), "tag 3 opposite");
        game.key("Ctrl+Z");
        QCOMPARE(game.descriptionOf(12), "tag 3");
    }

    void theKeyOfTag1TagsEvenWhereItTypesAPlus() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("The place of the key is given as Linux numbers it.");
        Driver game;
        game.open(locked());
        QKeyEvent plus(QEvent::KeyPress, Qt::Key_Plus, Qt::NoModifier, 10, 0, 0, "+");
        QApplication::sendEvent(game.board(), &plus);
        QCOMPARE(game.scene().tags.membersOf(1).size(), 1U);
    }

    void decidingOneMemberOffersToSettleTheGroup() {
        Driver game;
        game.open(locked());
        game.push("Tag 1");
        for (const int tile : {0, 5, 6, 6})
            game.click(tile);
        game.push("Press");
        QVERIFY(!game.find<QAbstractButton>("Settle"));
        game.click(0);
        game.push("Settle");
        QCOMPARE(game.scene().standing.nonZeroTiles(), (std::vector{0, 5}));
        QCOMPARE(game.scene().marks.nonZeroTiles(), std::vector{6});
        QCOMPARE(game.scene().tags, Tags());
    }

    void aSecondClickJoinsAWholeGroupAsOpposite() {
        Driver game;
        game.open(locked());
        game.push("Tag 2");
        for (const int tile : {17, 18})
            game.click(tile);
        game.push("Tag 1");
        for (const int tile : {0, 17, 17})
            game.click(tile);
        QCOMPARE(game.scene().tags.byTile(), (std::map<int, int>{{0, 1}, {17, -1}, {18, -1}}));
        game.click(0);
        QCOMPARE(game.scene().tags.byTile(), (std::map<int, int>{{0, -1}, {17, -1}, {18, -1}}));
    }

    void tagsThatAreContradictedStayAndSaySo() {
        Driver game;
        game.open(locked());
        game.key("Space, Space, 1, Down, 1, Ctrl+T, X, Up, Space");
        QCOMPARE(game.scene().tags.membersOf(1), (std::vector{0, 5}));
        VERIFY_SAID(game, "contradict the triangles");
        VERIFY_SAID(game, "this trial has failed");
        game.key("Backspace");
        VERIFY_UNSAID(game, "contradict");
        game.key("Right, Right, X, 2");
        VERIFY_SAID(game, "decided already");
    }

    void theCoachSaysWhenATagIsWrong() {
        Driver game;
        game.open(locked());
        game.key("Space, Space, 1, Down, Shift+1, N");
        VERIFY_SAID(game, "a tag is wrong");
        game.key("N, N");
        game.push("Nudge: mend it");
        QCOMPARE(game.scene().tags.at(0), game.scene().tags.at(5));
    }

    void aCrossProtectsItsTileAndADragCrossesARun() {
        Driver game;
        game.open(locked());
        game.click(12);
        drag(game, Qt::RightButton, {10, 14, 19});
        QCOMPARE(game.scene().marks.nonZeroTiles(), (std::vector{10, 11, 13, 14}));
        game.click(10);
        VERIFY_SAID(game, "crossed out");
        QCOMPARE(game.play().game().standing(), 1);
        game.push("Cross out");
        drag(game, Qt::LeftButton, {14, 13});
        QCOMPARE(game.scene().marks.nonZeroTiles(), (std::vector{10, 11}));
        game.key("Ctrl+Z, Ctrl+Z");
        QVERIFY(game.scene().marks.isBlank());
        QCOMPARE(game.play().game().standing(), 1);
    }

    void pointingAtALampShowsTheOpenTilesThatFlipIt() {
        Driver game;
        game.open(locked());
        game.click(18, Qt::RightButton);
        QTest::mouseMove(game.board(), Driver::centre(game.board(), 19));
        QTRY_COMPARE_WITH_TIMEOUT(game.board()->effects().outlined, (std::vector{14, 24}),
                                  patience.count());
    }

    void aTrialIsKeptOrGoneBackOn() {
        Driver game;
        game.open(locked());
        game.click(0);
        game.push("Try from here");
        game.click(3);
        QCOMPARE(game.descriptionOf(3), "pressed, on trial");
        game.push("Go back");
        game.key("Ctrl+T");
        game.click(2);
        game.push("Keep");
        QCOMPARE(game.scene().standing.nonZeroTiles(), (std::vector{0, 2}));
        QCOMPARE(game.descriptionOf(2), "pressed");
        QCOMPARE(game.play().result().helped, false);
    }

    void aPlanIsMadeInAnyOrderAndPlayedInOne() {
        Driver game;
        game.openAsLevel({rulesOf("size=3x1 moves=lit"), rows("001")});
        game.push("Plan");
        for (const int tile : {0, 1})
            game.click(tile);
        VERIFY_SAID(game, "This plan would win");
        game.push("Press");
        QCOMPARE(game.scene().board, rows("001"));
        QCOMPARE(game.descriptionOf(0), "not now, planned");
        game.key("N, N");
        VERIFY_SAID(game, "Just one tile can be pressed now");
        game.click(2);
        QCOMPARE(game.scene().plan, rows("111"));
        QVERIFY(game.winByNudges());
    }

    void noTileIsCalledOddWhenAnotherColourWouldDo() {
        Driver game;
        game.openAsLevel({.rules = rulesOf("size=3 moves=toggle"),
                          .start = rows("000/100/001"),
                          .anyColor = true});
        game.key("H");
        VERIFY_SAID(game, "One solution");
        VERIFY_UNSAID(game, "odd number");
    }

    void nudgesThatOutrunTheCoachNameNoTileToLeave() {
        Driver game;
        game.open(locked());
        game.key("Space, Space, 1, Down, 1, Up, Space");
        for (int nudge = 0; nudge < 5; ++nudge)
            game.play().askNudge(); // with no turn of the event loop for the coach to answer in
        game.settle();
        VERIFY_SAID(game, "all the others follow");
        game.key("N");
        QCOMPARE(game.descriptionOf(5), "pressed");
    }

    void aSetUpThatCannotBeDealtIsKept() {
        Driver game;
        game.play().open(
            Source::toDeal({.rules = rulesOf("size=4"), .logic = true, .chains = true}));
        game.settle();
        VERIFY_SAID(game, "No puzzle");
        game.inNextDialog([&] {
            QCOMPARE(game.find<QComboBox>("Difficulty")->currentText(), "Chains");
            game.push("Cancel");
        });
        game.push("More games");
    }

    void lettersPullLevers() {
        Driver game;
        game.open({rulesOf("size=3x1 links=A:1;G:2;H:3"), rows("111000")});
        game.key("G, A, Shift+H"); // G is a command's key, even while there is nothing to settle
        QCOMPARE(game.scene().board, rows("010000"));
        QCOMPARE(game.play().result().helped, false);
    }

    void aPressIsPicturedAndANewGameCountsNoBoards() {
        Driver game;
        QVERIFY(!game.find<QLabel>("The shape of a press"));
        game.inNextDialog([&] {
            VERIFY_UNSAID(game, "1 in 4");
            game.push("Cancel");
        });
        game.push("More games");
        game.open({rulesOf("pattern=knight"), Rules().allOn()});
        QVERIFY(game.find<QLabel>("The shape of a press"));
    }

    void theLessonOnForcedPressesHasAChainToFollow() {
        Driver game;
        game.key("Ctrl+5");
        game.choose("Lesson", "Forced");
        game.push("Chain");
        int links = 0;
        int ends = 0;
        for (int question = 0; question < 40 && !game.says("Dark."); ++question) {
            if (game.says("The chain has decided a tile")) {
                ++ends;
                game.push("Go on");
                continue;
            }
            const bool isLink = game.find<QAbstractButton>("The same") != nullptr;
            links += isLink ? 1 : 0;
            game.push(isLink ? "The same" : "Press it");
            if (game.says("No. Lamp A"))
                game.push(isLink ? "Opposite" : "Leave it");
            VERIFY_UNSAID(game, "No. Lamp A");
        }
        VERIFY_SAID(game, "Dark.");
        QVERIFY(links >= 3);
        QVERIFY(ends >= 1);
    }
};

REGISTER_TEST(TestThinking, QApplication)
#include "test_thinking.moc"
