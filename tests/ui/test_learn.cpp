#include "tests/support/driver.h"
#include "tests/support/runner.h"
#include "ui/modes/learn/matrix_view.h"
#include "ui/modes/learn/size_map.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QTreeWidget>

using namespace lightsout;
using namespace lightsout::test;

class TestLearn : public QObject {
    Q_OBJECT

private slots:
    void init() {
        game_.emplace();
        game_->key("Ctrl+5");
    }
    void cleanup() { game_.reset(); }

    void orderDoesNotMatter() {
        game_->choose("Lesson", "Order");
        for (const int tile : {0, 6, 12, 6})
            game_->click(tile);
        const Board before = game_->scene().board;
        QCOMPARE(game_->scene().presses.sum(), 2);
        game_->push("Replay");
        EVENTUALLY_SAID(*game_, "very same board");
        QCOMPARE(game_->scene().board, before);
    }

    void theChaseEndsInAWin() {
        game_->choose("Lesson", "Chase");
        game_->push("Other rules");
        QCOMPARE(game_->find<QTreeWidget>()->topLevelItemCount(), 7);
        for (const Size size : {Size{5, 5}, {3, 3}, {4, 4}, {7, 4}, {2, 6}, {9, 9}}) {
            game_->setNumber("Columns", size.width);
            game_->setNumber("Rows", size.height);
            for (int round = 0; round < 2; ++round) {
                game_->push("Another board");
                QVERIFY(!game_->scene().board.isBlank());
                for (int presses = 0; game_->scene().hint && presses < 2 * size.area(); ++presses)
                    game_->click(*game_->scene().hint);
                QVERIFY(game_->scene().board.isBlank());
                VERIFY_SAID(*game_, "Solved");
            }
        }
    }

    void theLearnerMakesTheTable() {
        game_->choose("Lesson", "Chase");
        game_->push("Make the table");
        QVERIFY(!game_->find<QTreeWidget>());
        game_->click(0);
        game_->push("Chase it down");
        EVENTUALLY_SAID(*game_, "goes into the table");
        QCOMPARE(game_->find<QTreeWidget>()->topLevelItem(0)->text(0), "01101");
        while (game_->scene().hint)
            game_->click(*game_->scene().hint);
        QCOMPARE(game_->find<QTreeWidget>()->topLevelItemCount(), 5);
    }

    void quietPatterns() {
        game_->choose("Lesson", "Quiet");
        QVERIFY(!game_->scene().presses.isBlank());
        QVERIFY(Rules().afterPresses(Rules().blank(), game_->scene().presses).isBlank());
        game_->push("Solutions");
        const Board first = game_->scene().presses;
        game_->find<QListWidget>("Patterns")->item(1)->setCheckState(Qt::Checked);
        QVERIFY(game_->scene().presses != first);
        QVERIFY(Rules().afterPresses(game_->scene().board, game_->scene().presses).isBlank());
        game_->push("Parities");
        VERIFY_SAID(*game_, "can be cleared");
        VERIFY_SAID(*game_, "1 in 4");
        game_->click(0);
        VERIFY_SAID(*game_, "cannot be cleared");
    }

    void singleTiles() {
        game_->choose("Lesson", "Every picture");
        VERIFY_SAID(*game_, "5 of the 25");
        game_->click(12);
        QCOMPARE(Rules().afterPresses(Rules().blank(), game_->scene().presses).nonZeroTiles(),
                 std::vector{12});
        game_->push("Play the presses");
        EVENTUALLY_SAID(*game_, "lit alone");
        QCOMPARE(game_->scene().board.nonZeroTiles(), std::vector{12});
        game_->click(0);
        QCOMPARE(game_->scene().witness[0], 1);
    }

    void elimination() {
        game_->choose("Lesson", "Elimination");
        QCOMPARE(game_->scene().counted.size(), 4U);
        clickRow(0);
        VERIFY_SAID(*game_, "Lamp 1:  x₁ + x₂ + x₃ = ");
        QCOMPARE(game_->scene().spotlight.area, (std::vector{0, 1, 2}));
        game_->push("To the end");
        QVERIFY(game_->scene().presses.sum() > 1);
        game_->push("Other rules");
        game_->setNumber("Columns", 5);
        game_->setNumber("Rows", 5);
        game_->push("Step forward");
        game_->push("Previous lesson");
        game_->push("Next lesson");
        VERIFY_SAID(*game_, "Row 1 was added to row 2");
        game_->push("To the end");
        VERIFY_SAID(*game_, "The rank is 23");
        VERIFY_SAID(*game_, "4 solutions");
        QVERIFY(Rules().afterPresses(game_->scene().board, game_->scene().presses).isBlank());
    }

    void forcedPressesAreAskedFor() {
        game_->choose("Lesson", "Forced");
        for (const char* depth : {"1 lamp", "2 lamps", "3 lamps"}) {
            game_->push(depth);
            while (!game_->scene().won) {
                const Scene before = game_->scene();
                const auto lit = std::ranges::count_if(
                    before.spotlight.lamps, [&](int lamp) { return before.board[lamp] != 0; });
                game_->push(lit % 2 == 1 ? "Leave it" : "Press it");
                VERIFY_SAID(*game_, "No: ");
                QCOMPARE(game_->scene().hint, before.hint);
                game_->push(lit % 2 == 1 ? "Press it" : "Leave it");
                QVERIFY(game_->scene().hint != before.hint);
            }
        }
    }

    void everyTaskIsCheckedAndRemembered() {
        const auto tryTask = [this](const char* lesson, const std::vector<int>& presses,
                                    const char* moral) {
            game_->choose("Lesson", lesson);
            game_->push("Try the task");
            for (const int tile : presses) {
                QVERIFY2(game_->says("Your task"), lesson);
                game_->click(tile);
            }
            QVERIFY2(game_->says("✓ Done"), lesson);
            VERIFY_SAID(*game_, moral);
        };
        tryTask("Chase", {1, 5, 12, 13, 19, 22}, "The top row decided everything");
        tryTask("Order", {3, 4, 7}, "Three presses undid eleven");
        tryTask("Quiet", {1, 2, 4, 7, 8, 11, 13, 14}, "change nothing at all");
        tryTask("Forced", {1, 6, 8, 11, 15}, "You never had to guess");
        tryTask("Every picture", {1, 3, 4, 5, 7}, "the middle lamp alone");
        game_->push("Next lesson");
        for (const int side : {30, 39}) {
            VERIFY_SAID(*game_, "Your task");
            game_->setNumber("Side", side);
            game_->push("Check");
        }
        game_->choose("Lesson", "Elimination");
        game_->push("To the end");
        game_->push("To the start");
        game_->push("More tools");
        for (const auto& [row, onto] : {std::pair{1, 4}, {2, 1}, {3, 1}, {4, 2}, {4, 3}, {1, 4}}) {
            VERIFY_SAID(*game_, "Your task");
            game_->setNumber("First row", row);
            game_->setNumber("Second row", onto);
            game_->push("Add");
        }
        VERIFY_SAID(*game_, "All that you did was add up lamps");
        QVERIFY(game_->scene()
                    .rules.afterPresses(game_->scene().board, game_->scene().presses)
                    .isBlank());
        game_->quit();
        game_->start();
        const auto* lessons = game_->find<QComboBox>("Lesson");
        QCOMPARE(
            lessons->model()->match(lessons->model()->index(0, 0), Qt::DisplayRole, "✓", -1).size(),
            7);
    }

    void theStoryLeadsFromOrderThroughEquationsToThePortrait() {
        QCOMPARE(game_->find<QComboBox>("Lesson")->currentText(), "1. Order does not matter");
        game_->choose("Lesson", "A lamp is an equation");
        game_->click(5);
        VERIFY_SAID(*game_, "does not reach lamp 1");
        for (int lamp = 0; lamp < 3; ++lamp) {
            clickAll(game_->scene().rules.reach(lamp));
            QCOMPARE(game_->scene().spotlight.area, game_->scene().rules.reach(lamp));
            game_->push(lamp == 0 ? "= 1" : "= 0");
        }
        clickAll({1, 2});
        QCOMPARE(game_->find<MatrixView>()->content().tickedRows.size(), 6U);

        game_->push("Next lesson");
        clickRow(0);
        VERIFY_SAID(*game_, "tiles 1 and 2 are opposite");
        QCOMPARE(game_->descriptionOf(1), "tag 1 opposite, outlined");
        clickRow(0);
        clickRow(2);
        VERIFY_SAID(*game_, "their sum decides nothing");
        VERIFY_SAID(*game_, "Lamps 1 + 3:  x₁ + x₆ = 0");
        clickRow(0);
        clickRow(1);
        VERIFY_SAID(*game_, "Lamps 1 + 2:  x₅ = 1");
        QCOMPARE(game_->descriptionOf(4), "hint, outlined, changes 2");
        clickAll({4, 0, 5});
        VERIFY_SAID(*game_, "adding two rows is the two-lamp rule");

        game_->choose("Lesson", "A free press");
        game_->push("Clear the next column");
        VERIFY_SAID(*game_, "Row 1 was added to 1 other row, so that it alone has x₁.");
        game_->push("Clear the next column");
        VERIFY_SAID(*game_, "Rows 2 and 3 were swapped, to bring up a row that has x₂. Row 2 was");
        game_->push("Clear them all");
        EVENTUALLY_SAID(*game_, "it is free");
        game_->click(4);
        game_->push("Go on");
        clickAll({0, 1, 3, 4});
        VERIFY_SAID(*game_, "a quiet pattern");

        game_->push("Next lesson");
        game_->find<MatrixView>()->setFocus();
        game_->key("Space, Down, Space, Down, Down, Down, Space, Up, Space, Space, Up, Up, Space");
        QCOMPARE(game_->scene().witness.text(), "11011");
        clickAll({0, 1, 2, 3});
        VERIFY_SAID(*game_, "is that proof");

        game_->push("Next lesson");
        while (game_->find<QAbstractButton>("Clear the next column"))
            game_->push("Clear the next column");
        for (const int number : {25, 23, 2, 4}) {
            game_->type("Your answer", QString::number(number));
            game_->key("Return");
            QCOMPARE(game_->says("Not quite"), number == 25);
        }
        clickAll({23, 24, 23});
        clickAll(game_->scene().presses.nonZeroTiles());
        QVERIFY(game_->scene().won && !game_->scene().picture.isNull());
        VERIFY_SAID(*game_, "so 2 presses are free");
        QVERIFY(!game_->find<QAbstractButton>("Next lesson"));
        QCOMPARE(game_->context().book.progress().lessons.size(), 5U);
    }

    void eachLessonKeepsItsOwnBoard() {
        game_->choose("Lesson", "Elimination");
        game_->push("Other rules");
        game_->setNumber("Columns", 3);
        for (const char* lesson : {"Order", "Forced", "Chase", "Quiet"}) {
            game_->choose("Lesson", lesson);
            QCOMPARE(game_->scene().rules.size().text(), "5x5");
        }
        game_->choose("Lesson", "The portrait");
        QVERIFY(!game_->find<QAbstractButton>("Other rules"));
        game_->choose("Lesson", "Elimination");
        QCOMPARE(game_->scene().rules.size().text(), "3x2");
    }

    void aPastedBoardStaysInTheLesson() {
        game_->choose("Lesson", "Chase");
        game_->paste(QString("1101\n0010\n1000"));
        QCOMPARE(game_->window().currentMode(), ModeId::Learn);
        QCOMPARE(game_->scene().board.text(), "1101/0010/1000");
        game_->choose("Lesson", "Elimination");
        game_->paste(QString("10\n00\n00"));
        game_->push("To the end");
        VERIFY_SAID(*game_, "0 = 1");
        game_->choose("Lesson", "Chase");
        QCOMPARE(game_->scene().board.text(), "1101/0010/1000");
    }

    void textGrowsWithTheWindow() {
        game_->choose("Lesson", "Order");
        const auto height = [this] {
            return game_->find<QLabel>("Press a few")->fontMetrics().height();
        };
        const int usual = height();
        game_->window().resize(1920, 1200);
        EVENTUALLY(2 * height() > 3 * usual);
    }

    void theMapLeadsToAGame() {
        game_->choose("Lesson", "map");
        auto* map = game_->find<SizeMap>();
        QCOMPARE(map->value({39, 39}), 32);
        QCOMPARE(map->value({50, 50}), 8);
        QTest::keyClick(map, Qt::Key_Right);
        QTest::keyClick(map, Qt::Key_Return);
        game_->settle();
        QCOMPARE(game_->play().game().rules().size().text(), "6x5");
    }

    void aLessonThatDoesNotApplySaysWhy() {
        game_->push("Other rules");
        for (const auto& [preset, lesson, why] : {std::array{"Knight", "Chase", "Chasing needs"},
                                                  {"Deluxe", "Quiet", "no quiet patterns"},
                                                  {"Linked Cubes", "Elimination", "prime"},
                                                  {"Ring", "map", "one size"}}) {
            game_->choose("Lesson", lesson);
            game_->choose("Game", preset);
            QVERIFY2(game_->says(why), why);
            game_->push("Use classic");
            VERIFY_UNSAID(*game_, why);
        }
    }

private:
    void clickAll(const std::vector<int>& tiles) {
        for (const int tile : tiles)
            game_->click(tile);
    }

    void clickRow(int row) {
        auto* matrix = game_->find<MatrixView>();
        const QPoint centre = matrix->rowArea(row).center().toPoint();
        QTest::mouseMove(matrix, centre);
        QTest::mouseClick(matrix, Qt::LeftButton, {}, centre);
    }

    std::optional<Driver> game_;
};

REGISTER_TEST(TestLearn, QApplication)
#include "test_learn.moc"
