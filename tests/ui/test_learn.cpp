#include "tests/support/driver.h"
#include "ui/modes/learn/size_map.h"

#include <QClipboard>
#include <QListWidget>
#include <QTest>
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
        for (const int tile : {0, 6, 12, 6})
            game_->click(tile);
        const Board before = game_->scene().board;
        QCOMPARE(game_->scene().presses.sum(), 2);
        game_->push("Replay");
        QTRY_VERIFY(game_->says("very same board"));
        QCOMPARE(game_->scene().board, before);
    }

    void theChaseEndsInAWin() {
        game_->choose("Lesson", "Chase");
        QCOMPARE(game_->find<QTreeWidget>()->topLevelItemCount(), 7);
        for (const Size size : {Size{5, 5}, {3, 3}, {4, 4}, {7, 4}, {2, 6}, {9, 9}}) {
            game_->setNumber("Columns", size.width);
            game_->setNumber("Rows", size.height);
            for (int round = 0; round < 2; ++round) {
                game_->push("Another board");
                QVERIFY(!game_->scene().board.isBlank());
                for (int presses = 0; game_->scene().hint && presses < 2 * size.area(); ++presses)
                    game_->click(*game_->scene().hint);
                QVERIFY(game_->scene().board.isBlank() && game_->says("Solved"));
            }
        }
    }

    void quietPatterns() {
        game_->choose("Lesson", "Quiet");
        QVERIFY(!game_->scene().presses.isBlank() &&
                Rules().afterPresses(Rules().blank(), game_->scene().presses).isBlank());
        game_->push("Solutions");
        const Board first = game_->scene().presses;
        game_->find<QListWidget>("Patterns")->item(1)->setCheckState(Qt::Checked);
        QVERIFY(game_->scene().presses != first &&
                Rules().afterPresses(game_->scene().board, game_->scene().presses).isBlank());
        game_->push("Parities");
        QVERIFY(game_->says("can be cleared") && game_->says("1 in 4"));
        game_->click(0);
        QVERIFY(game_->says("cannot be cleared"));
    }

    void singleTiles() {
        game_->choose("Lesson", "Every picture");
        QVERIFY(game_->says("5 of the 25"));
        game_->click(12);
        QCOMPARE(Rules().afterPresses(Rules().blank(), game_->scene().presses).nonZeroTiles(),
                 std::vector{12});
        game_->click(0);
        QCOMPARE(game_->scene().witness[0], 1);
    }

    void elimination() {
        game_->choose("Lesson", "Elimination");
        game_->push("Step forward");
        QVERIFY(game_->says("Add row 1 to row 2"));
        game_->push("To the end");
        QVERIFY(game_->says("The rank is 23") && game_->says("4 solutions"));
        QVERIFY(Rules().afterPresses(game_->scene().board, game_->scene().presses).isBlank());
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
        for (const auto& [preset, lesson, why] : {std::array{"Knight", "Chase", "Chasing needs"},
                                                  {"Deluxe", "Quiet", "no quiet patterns"},
                                                  {"Linked Cubes", "Elimination", "prime"},
                                                  {"Ring", "map", "one size"}}) {
            game_->choose("Game", preset);
            game_->choose("Lesson", lesson);
            QVERIFY2(game_->says(why), why);
            game_->push("Use classic");
            QVERIFY(!game_->says(why));
        }
    }

private:
    std::optional<Driver> game_;
};

QTEST_MAIN(TestLearn)
#include "test_learn.moc"
