// A seeded random walk over the whole window. WALK_STEPS and WALK_SEED make it longer or different.

#include "tests/support/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QSpinBox>
#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

class TestWalk : public QObject {
    Q_OBJECT

private slots:
    void walk() {
        const int steps = qEnvironmentVariableIsSet("WALK_STEPS")
                              ? qEnvironmentVariableIntValue("WALK_STEPS")
                              : 1'200;
        random_ = Random(qEnvironmentVariableIntValue("WALK_SEED"));
        QTimer dialogCloser;
        connect(&dialogCloser, &QTimer::timeout, this, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->reject();
            if (QWidget* menu = QApplication::activePopupWidget())
                menu->close();
        });
        dialogCloser.start(10);
        for (int step = 0; step < steps; ++step) {
            act();
            QCoreApplication::processEvents();
            check();
            QVERIFY2(!QTest::currentTestFailed(), QByteArray::number(step));
        }
        QVERIFY(checkedHints_ > 0 && checkedOverlays_ > 0);
    }

private:
    template <class Widget>
    Widget* anyVisible() {
        QList<Widget*> widgets = game_.window().findChildren<Widget*>();
        widgets.removeIf(
            [](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.isEmpty() ? nullptr : widgets[random_.below(widgets.size())];
    }

    void pressAnyKey() {
        const QStringList keys{
            "H",           "H",        "H",      "S",      "R",      "Ctrl+Z", "Ctrl+Z",
            "Ctrl+Y",      "Left",     "Right",  "Up",     "Down",   "Space",  "Shift+Space",
            "Shift+Right", "Tab",      "+",      "-",      "Escape", "Ctrl+N", "Ctrl+C",
            "Ctrl+V",      "Alt+Left", "Ctrl+1", "Ctrl+1", "Ctrl+1"};
        game_.window().activateWindow();
        QCoreApplication::processEvents();
        QWidget* focus = game_.window().focusWidget();
        QTest::keySequence(focus ? focus : &game_.window(),
                           QKeySequence(keys[random_.below(keys.size())]));
    }

    void dealAnyGame() {
        const Rules rules = random_.below(12) == 0
                                ? rulesOf("size=39")
                                : randomRules(random_, random_.between(2, 10), 36, 7);
        const Source opened =
            Source::of({rules, rules.afterPresses(rules.blank(), randomPresses(rules, random_))});
        game_.window().handOver(
            ModeId::Play,
            random_.below(2) == 0
                ? opened
                : Source::toDeal({.rules = rules, .goal = static_cast<Goal>(random_.below(4))}));
    }

    /// Most steps do not wait, so they land while searches run.
    void act() {
        const int choice = random_.below(100);
        auto* board = anyVisible<BoardView>();
        if (choice < 34 && board) {
            const int tile = board->scene().hint && random_.below(2) == 0
                                 ? *board->scene().hint
                                 : random_.below(board->scene().rules.area());
            QTest::mouseClick(board, choice < 4 ? Qt::RightButton : Qt::LeftButton, {},
                              Driver::centre(board, tile));
        } else if (choice < 72) {
            pressAnyKey();
        } else if (auto* button = anyVisible<QAbstractButton>(); choice < 87) {
            button->click();
        } else if (auto* box = anyVisible<QComboBox>(); choice < 91 && box) {
            box->setCurrentIndex(random_.below(box->count()));
            emit box->activated(box->currentIndex());
        } else if (auto* number = anyVisible<QSpinBox>(); choice < 94 && number) {
            number->setValue(random_.between(0, 8));
        } else if (choice < 95) {
            game_.window().resize(random_.between(640, 1'100), random_.between(440, 800));
        } else if (choice < 98) {
            dealAnyGame();
        } else {
            QTest::qWait(15);
        }
    }

    void check() {
        const PlayController& play = game_.play();
        const Puzzle& puzzle = play.game().puzzle();
        Board replayed = puzzle.start;
        for (const Move move : std::span(play.game().history()).first(play.game().played())) {
            if (move.kind == Move::Kind::Restart)
                replayed = puzzle.start;
            else
                puzzle.rules.press(replayed, move.tile, move.kind == Move::Kind::Press ? 1 : -1);
        }
        const Scene& scene = game_.window().mode(ModeId::Play).findChild<BoardView*>()->scene();
        QCOMPARE(scene.board, replayed);
        if (!scene.presses.isBlank()) {
            QCOMPARE(puzzle.rules.afterPresses(replayed, scene.presses), puzzle.target);
            ++checkedOverlays_;
        }
        if (!scene.hint)
            return;
        const Guide& guide = *play.adviser().guide();
        QVERIFY(guide.best()[*scene.hint] > 0);
        QCOMPARE(puzzle.rules.afterPresses(replayed, guide.best()), puzzle.target);
        if (guide.isShortest())
            QCOMPARE(Solver(puzzle.rules).shorten(guide.best(), {.work = 1e7}).length(),
                     guide.pressesLeft());
        ++checkedHints_;
    }

    Driver game_;
    Random random_{0};
    int checkedHints_ = 0;
    int checkedOverlays_ = 0;
};

QTEST_MAIN(TestWalk)
#include "test_walk.moc"
