// Other grids, levers and ordered play, through the widgets.

#include "core/copy/copied_board.h"
#include "core/formats/share_code.h"
#include "tests/support/driver.h"
#include "tests/support/runner.h"
#include "tests/support/samples.h"
#include "ui/modes/play/play_controller.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>

using namespace lightsout;
using namespace lightsout::test;

namespace {

const Puzzle litCorner{rulesOf("size=3 moves=lit"), rows("100/000/000")};

QString spoken(Driver& game, int child) {
    const QAccessibleInterface* tile =
        QAccessible::queryAccessibleInterface(game.board())->child(child);
    return tile->text(QAccessible::Name) + ": " + tile->text(QAccessible::Description);
}

void dragBy(Driver& game, QPoint from, QPoint to) {
    QTest::mousePress(game.board(), Qt::LeftButton, {}, from);
    QTest::mouseMove(game.board(), to);
    QTest::mouseRelease(game.board(), Qt::LeftButton, {}, to);
    game.settle();
}

/// Clicks until the board looks like that of the other game, and says so.
void copyIn(Driver& game, const Board& board) {
    for (int tile = 0; tile < board.area(); ++tile)
        for (int tries = 0; tries < 10 && game.scene().board[tile] != board[tile]; ++tries)
            game.click(tile);
    game.push("It looks the same");
}

} // namespace

class TestBoards : public QObject {
    Q_OBJECT

private slots:
    void orderedPlayAllowsOnlyWhatIsDue() {
        Driver game;
        game.open(litCorner);
        QCOMPARE(game.play().result().par, 9);
        QCOMPARE(spoken(game, 4), "Row 2, column 2: not now");
        game.click(4);
        QCOMPARE(game.scene().board, litCorner.start);
        QCOMPARE(game.play().game().standing(), 0);
        game.key("S");
        QCOMPARE(game.scene().order.size(), 9);
        VERIFY_UNSAID(game, "any order");
        QVERIFY(spoken(game, 0).contains("step 1"));
        for (const int detour : {0, 1, 0, 4})
            game.click(detour);
        const int left = static_cast<int>(game.scene().order.size());
        QCOMPARE(game.winByHints(), left);
        VERIFY_SAID(game, QString("Solved in %1").arg(4 + left));
    }

    void aDeadEndIsNamedAndCanBeUndone() {
        Driver game;
        // Pressing the first at once leaves nothing lit.
        game.open({rulesOf("size=3x1 links=1:1,2;2:2;3:3 moves=lit"), rows("110"), rows("010")});
        VERIFY_SAID(game, "Only a lit tile");
        QCOMPARE(game.play().result().par, 2);
        game.click(0);
        VERIFY_SAID(game, "No order of presses wins from here");
        game.key("Ctrl+Z");
        QCOMPARE(game.winByHints(), 2);
    }

    void solveKnowsWhoseTurnItIs() {
        Driver game;
        game.open({rulesOf("moves=toggle"), rows("11111/11011/11111/11001/11000")});
        game.key("H");
        game.click(*game.scene().hint);
        game.window().mode(ModeId::Play).action(Command::ToSolve)->trigger();
        game.settle();
        VERIFY_SAID(game, "Shortest: 8 presses");
    }

    void anyOneColourWins() {
        Driver game;
        game.open({.rules = rulesOf("size=2x1 colors=4 links=1:1;2:2 faces=arrows"),
                   .start = rows("01"),
                   .anyColor = true});
        game.key("H");
        VERIFY_SAID(game, "Make them all point right");
        QCOMPARE(game.scene().hint, 0);
        for (int press = 0; press < 3; ++press)
            game.click(1);
        VERIFY_SAID(game, "Solved in 3");
        VERIFY_SAID(game, "It can be done in 1 press");
    }

    void aSearchPlaysTheGameOfThatName() {
        Driver game;
        game.inNextDialog([&] {
            game.type("Search all games", "cube");
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        });
        game.push("More games");
        QVERIFY(game.scene().rules.layout().cubeSide());
    }

    void aHintSpeaksOfDialsAndLevers() {
        Driver game;
        Puzzle puzzle{rulesOf("size=2x1 colors=3 faces=dials links=A:1,2;B:2")};
        puzzle.start.set(0, 1);
        game.openAsLevel(puzzle);
        QVERIFY(puzzle.rules.isLever(game.board()->pointedTile()));
        game.key("H");
        VERIFY_SAID(game, "Press Lever A. The only open lever that changes X is A.");
    }

    void theCubeIsPressedTurnedAndTurnsForAHint() {
        Driver game;
        game.context().settings.set(Settings::animations, false);
        Puzzle puzzle{rulesOf("grid=cube size=3")};
        constexpr int middleOfBack = 31;
        puzzle.rules.press(puzzle.start, middleOfBack);
        game.open(puzzle);
        const auto tilesInView = [&] {
            std::set<int> tiles;
            const QRect area = game.board()->solid()->area().toRect();
            for (int x = area.left(); x < area.right(); x += 6)
                for (int y = area.top(); y < area.bottom(); y += 6)
                    tiles.insert(game.board()->solid()->tileAt(QPoint(x, y)).value_or(-1));
            return tiles;
        };
        QCOMPARE(tilesInView().size(), 28);
        QVERIFY(tilesInView().contains(middleOfBack));
        const QPoint middle = game.board()->solid()->area().center().toPoint();
        dragBy(game, middle,
               middle + QPoint(qRound(0.9 * game.board()->solid()->area().width()), 0));
        QVERIFY(!tilesInView().contains(middleOfBack));
        QCOMPARE(game.scene().board, puzzle.start);
        game.key("H");
        QVERIFY(tilesInView().contains(middleOfBack));
        const int underPointer = game.board()->tileAt(middle).value();
        QTest::mouseClick(game.board(), Qt::LeftButton, {}, middle);
        QCOMPARE(game.scene().standing.nonZeroTiles(), std::vector{underPointer});
    }

    void aDoorIsBuiltInFewClicks() {
        Driver game;
        game.designFromDark();
        game.choose("What to make", "A door of levers");
        game.setNumber("Lamps", 7);
        game.setNumber("Levers", 4);
        game.choose("Look", "Runes");
        VERIFY_SAID(game, "Nothing is wired yet");
        for (const auto& [lever, runes] : std::map<int, std::vector<int>>{
                 {7, {0, 1, 3}}, {8, {1, 2, 4}}, {9, {3, 5, 6}}, {10, {1, 3, 6, 6}}})
            for (const int rune : runes)
                game.drag(lever, rune);
        VERIFY_SAID(game, "Lever A: runes 1, 2, 4");
        VERIFY_SAID(game, "4 presses. It is the only solution");
        game.type("Name", "<b>Last; one ");
        VERIFY_SAID(game, "<b>Last one (D): runes 2, 4");
        QCOMPARE(spoken(game, 10), "Lever D: <b>Last one (D), wired to runes 2, 4");

        game.push("Move");
        const Spot before = game.scene().rules.layout().centre(6);
        dragBy(game, Driver::centre(game.board(), 6),
               Driver::centre(game.board(), 6) + QPoint(0, 70));
        QVERIFY(game.scene().rules.layout().centre(6).y > before.y + 0.5);
        game.drag(5, 4);
        VERIFY_SAID(game, "would overlap");
        const Rules door = game.scene().rules;
        game.quit();
        game.start();
        QCOMPARE(game.scene().rules, door);
        game.push("Play-test");
        QCOMPARE(game.winByHints(), 4);
    }

    void aBoardIsWiredByKeyboardAndByDealing() {
        Driver game;
        game.designFromDark();
        game.choose("What to make", "A door of levers");
        game.setNumber("States", 6);
        game.push("−1");
        game.board()->setFocus();
        game.key("Space, Right, Space");
        VERIFY_SAID(game, "Lamp 1: lamps 1\u00a0(+1), 2\u00a0(−1)");
        game.key("Delete");
        QCOMPARE(game.scene().rules.tileCount(), 4);
        game.setNumber("Par to deal", 9);
        game.push("Deal wiring");
        VERIFY_SAID(game, "Shortest solution: 9 presses. It is the only solution");
        game.setNumber("Levers", 5);
        game.push("Deal wiring");
        VERIFY_SAID(game, "no more presses than lamps");
    }

    void aHexagonIsDrawnAndKeepsItsDrawing() {
        Driver game;
        game.designFromDark();
        game.push("More rules");
        game.choose("Grid", "Hexagon");
        QVERIFY(!game.find<QAbstractButton>("Rotate")->isEnabled());
        QVERIFY(game.find<QAbstractButton>("Rotate")->toolTip().contains("square grid"));
        game.push("Mirror left and right");
        game.click(3);
        game.key("Ctrl+Left, Ctrl+C");
        QCOMPARE(readShareCodes(QApplication::clipboard()->text().toStdString())
                     ->puzzles[0]
                     .target.nonZeroTiles(),
                 (std::vector{3, 6}));
        game.setNumber("Columns", 4);
        QCOMPARE(game.scene().board.nonZeroTiles(), (std::vector{4, 7}));
        QVERIFY(game.find<QAbstractButton>("Move to size 5"));
    }

    void statuesAreTaughtSolvedAndKept() {
        const Rules hidden =
            rulesOf("size=5x1 colors=4 links=1:1,3;2:1,2,3;3:1,3,5;4:3,4,5;5:3,5*-1");
        Board statues = rows("00103");
        Driver game;
        const auto teach = [&](int statue) {
            hidden.press(statues, statue);
            game.click(statue);
            copyIn(game, statues);
        };
        game.key("Ctrl+4");
        game.choose("Game", "Statues");
        game.click(2);
        VERIFY_SAID(game, "How is yours wired");
        QVERIFY(game.scene().presses.isBlank());
        game.push("Show it my wiring");
        copyIn(game, statues);
        game.click(3);
        game.click(1);
        game.push("I did not press it");
        QCOMPARE(game.scene().board, statues);
        VERIFY_SAID(game, "Presses seen: 0");
        teach(0);
        VERIFY_SAID(game, "Not enough yet");
        VERIFY_UNSAID(game, "cannot be solved");
        game.quit();
        game.start();
        game.inNextDialog([&] { game.push("Cancel"); });
        game.push("Leave");
        VERIFY_SAID(game, "Presses seen: 1 of 5");
        for (const int statue : {1, 2, 4})
            teach(statue);
        VERIFY_SAID(game, "seen so far are enough");
        VERIFY_UNSAID(game, "Shortest");
        teach(3);
        VERIFY_SAID(game, "Shortest");
        while (game.scene().hint) {
            hidden.press(statues, *game.scene().hint);
            game.click(*game.scene().hint);
        }
        QCOMPARE(statues, hidden.filled(statues[0]));
        VERIFY_SAID(game, "should now be solved");

        game.push("Finish");
        const Scene finished = game.scene();
        game.inNextDialog([&] { game.push("Cancel"); });
        game.choose("Game", "Merlin");
        game.inNextDialog([&] { game.push("Cancel"); });
        game.push("Teach it my game");
        QCOMPARE(game.scene().rules, finished.rules);
        QCOMPARE(game.scene().board, finished.board);
        QCOMPARE(game.find<QComboBox>("Game")->currentIndex(), -1);
        QCOMPARE(game.find<QComboBox>("Goal")->currentIndex(), static_cast<int>(Aim::OneColor));
        game.type("Name these rules", "Temple & <i>");
        game.push("Keep");
        game.push("Forget these rules");
        game.push("Keep it");
        const Rules taught = game.scene().rules;
        game.choose("Game", "Classic");
        game.quit();
        game.start();
        game.choose("Game", "Temple & <i>");
        QCOMPARE(game.scene().rules, taught);
        QCOMPARE(taught.spec().amounts, hidden.spec().amounts);
        game.key("Ctrl+1");
        game.inNextDialog([&] {
            game.type("Search all games", "temple");
            game.push("Play");
        });
        game.push("More games");
        QCOMPARE(game.scene().rules, taught);
        QVERIFY(game.play().game().puzzle().anyColor);
        VERIFY_SAID(game, "Temple & <i>");
    }

    void solveTicksASequenceInOrder() {
        Driver game;
        game.window().handOver(ModeId::Solve, Source::of(litCorner));
        game.settle();
        VERIFY_SAID(game, "Shortest: 9");
        VERIFY_SAID(game, "Keep to this order");
        game.find<QListWidget>("Presses")->item(3)->setCheckState(Qt::Checked);
        QCOMPARE(game.scene().order.size(), 5);
        game.quit();
        game.start();
        game.key("H, H, H, H, H");
        QVERIFY(game.scene().board.isBlank());
        QVERIFY(game.scene().order.empty());
    }

    void solveAsksAboutUnevenRowsAndImages() {
        Driver game;
        game.key("Ctrl+4");
        game.paste(" 1 1\n1 1 1\n 1 1");
        game.push("Read as: Hexagon");
        VERIFY_SAID(game, "Shortest: 1 press");
        QCOMPARE(game.scene().hint, 3);
        QImage image(50, 50, QImage::Format_RGB32);
        image.fill(Qt::red);
        game.paste(image);
        VERIFY_SAID(game, "No board was found");
        VERIFY_UNSAID(game, "Shortest");
        game.paste("110\n100\n000");
        game.push("Read it as a square board");
        QCOMPARE(game.scene().board, rows("110/100/000"));
    }

    void everyLessonTakesEveryPreset() {
        Driver game;
        game.key("Ctrl+5");
        game.push("Other rules");
        for (const char* preset : {"Cube", "Orbix", "Compass", "Deluxe Toggle"}) {
            for (const char* lesson : {"Order", "Chase", "Elimination", "Quiet", "Every", "map"}) {
                game.choose("Lesson", lesson);
                game.choose("Game", preset);
                QVERIFY((game.board() != nullptr) !=
                        (game.find<QAbstractButton>("Use classic") != nullptr));
            }
        }
        VERIFY_SAID(game, "in any order, and under these rules they cannot");
    }
};

REGISTER_TEST(TestBoards, QApplication)
#include "test_boards.moc"
