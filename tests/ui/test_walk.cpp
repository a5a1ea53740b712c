// A seeded random walk over the whole window. WALK_STEPS and WALK_SEED make it longer or different.

#include "tests/support/audit.h"
#include "tests/support/driver.h"
#include "tests/support/fake_screenshot.h"
#include "tests/support/runner.h"
#include "tests/support/seams.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QSpinBox>

using namespace lightsout;
using namespace lightsout::test;

class TestWalk : public QObject {
    Q_OBJECT

private slots:
    void walk() {
        const int steps = qEnvironmentVariableIsSet("WALK_STEPS")
                              ? qEnvironmentVariableIntValue("WALK_STEPS")
                              : 1'200;
        Random seeds(seed_);

        QTimer dialogCloser;
        connect(&dialogCloser, &QTimer::timeout, this, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
                dialog->reject();
            if (QWidget* menu = QApplication::activePopupWidget())
                menu->close();
        });
        dialogCloser.start(10);
        for (int step = 0; step < steps; ++step) {
            random_ = Random(seeds.next()); // so that the timing of one step shifts no later choice
            if (step % stepsBetweenSeams == stepsBetweenSeams - 1)
                seams_.cross(random_.below(Seams::kinds), random_);
            else
                act();
            QCoreApplication::processEvents();
            audit_.check();
            QVERIFY2(!QTest::currentTestFailed(), QByteArray::number(step));
        }
        for (const char* claim :
             {"hint", "overlay", "verdict", "answer", "lesson", "count", "stopped"})
            QVERIFY2(audit_.seen().contains(claim), claim);
    }

private:
    static constexpr int stepsBetweenSeams = 40;

    template <class Widget>
    Widget* anyVisible() {
        QList<Widget*> widgets = game_.window().findChildren<Widget*>();
        widgets.removeIf(
            [](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets.isEmpty() ? nullptr : widgets[random_.below(widgets.size())];
    }

    void pressAnyKey() {
        const QStringList keys{
            "N",      "N",      "N",       "X",      "T",           "H",           "H",
            "H",      "S",      "R",       "Ctrl+Z", "Ctrl+Z",      "Ctrl+Y",      "Left",
            "Right",  "Up",     "Down",    "Space",  "Shift+Space", "Shift+Right", "Tab",
            "+",      "-",      "Escape",  "Ctrl+N", "Ctrl+C",      "Ctrl+V",      "Alt+Left",
            "Ctrl+1", "Ctrl+1", "Ctrl+1",  "Ctrl+3", "Ctrl+4",      "Ctrl+5",      "Delete",
            "1",      "2",      "Shift+1", "G",      "Ctrl+T",      "Backspace",   "."};
        game_.window().activateWindow();
        QCoreApplication::processEvents();
        QWidget* focus = game_.window().focusWidget();
        QTest::keySequence(focus ? focus : &game_.window(),
                           QKeySequence(keys[random_.below(keys.size())]));
    }

    Rules anyRules(int mostColors, int mostPositions) {
        const int colors = random_.between(2, mostColors);
        const int kind = random_.below(4);
        return kind == 0   ? randomOrderedRules(random_, 12)
               : kind == 1 ? randomWiderRules(random_, colors, mostPositions)
                           : randomRules(random_, colors, mostPositions, 7);
    }

    void dealAnyGame() {
        const Rules rules = random_.below(12) == 0 ? rulesOf("size=39") : anyRules(10, 36);
        const Source opened =
            Source::of({rules, rules.afterPresses(rules.blank(), randomPresses(rules, random_))});
        game_.window().handOver(
            ModeId::Play,
            random_.below(2) == 0
                ? opened
                : Source::toDeal({.rules = rules, .goal = static_cast<Goal>(random_.below(5))}));
    }

    /// A slow puzzle is stopped and soon replaced, since checking an answer to it is slow too.
    void bringInABoard() {
        const ModeId mode = random_.below(2) == 0 ? ModeId::Solve : ModeId::Design;
        const int kind = random_.below(4);
        if (kind == 0) {
            const Board board = randomBoard(Rules(), random_);
            return game_.window().offer(ModeId::Solve, Incoming{fakeScreenshot(board, 2)});
        }
        if (kind == 1) {
            game_.window().handOver(mode, Source::of(slowPuzzle()));
            game_.stopWork();
            game_.settle();
            audit_.check();
        }
        const Rules rules = anyRules(4, 25);
        game_.window().handOver(mode, Source::of({rules, randomBoard(rules, random_)}));
    }

    /// Most steps do not wait, so they land while searches run.
    void act() {
        const int choice = random_.below(100);
        auto* board = anyVisible<BoardView>();
        if (const int area = board ? board->scene().rules.area() : 0;
            choice >= 30 && choice < 34 && board) {
            const QPoint to =
                Driver::centre(board, random_.below(area)) + QPoint(random_.below(40), 0);
            QTest::mousePress(board, Qt::LeftButton, {},
                              Driver::centre(board, random_.below(area)));
            QTest::mouseMove(board, to);
            QTest::mouseRelease(board, Qt::LeftButton, {}, to);
        } else if (choice < 30 && board) {
            const int tile = board->scene().hint && random_.below(2) == 0
                                 ? *board->scene().hint
                                 : random_.below(board->scene().rules.area());
            QTest::mouseClick(board, choice < 4 ? Qt::RightButton : Qt::LeftButton, {},
                              Driver::centre(board, tile));
        } else if (choice < 66) {
            pressAnyKey();
        } else if (choice < 69) {
            game_.stopWork();
        } else if (choice < 72) {
            bringInABoard();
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

    std::uint64_t seed_ = qEnvironmentVariableIntValue("WALK_SEED");
    Driver game_{seed_};
    Audit audit_{game_};
    Seams seams_{game_};
    Random random_{0};
};

REGISTER_TEST(TestWalk, QApplication)
#include "test_walk.moc"
