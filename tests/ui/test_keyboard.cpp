// The window can be used with no mouse.

#include "tests/support/driver.h"
#include "tests/support/runner.h"

#include <QApplication>

using namespace lightsout;
using namespace lightsout::test;

class TestKeyboard : public QObject {
    Q_OBJECT

private slots:
    void enterPushesAButtonAndTheBoardTakesOverFromIt() {
        Driver game;
        game.key("Ctrl+3");
        game.click(0);
        game.find<QAbstractButton>("Change 1 tile")->setFocus();
        game.key("Return");
        QVERIFY(!game.says("in the way"));
        QCOMPARE(QApplication::focusWidget(), game.board());
    }

    void theCursorShowsOnArrivalUntilTheMouseIsUsed() {
        Driver game;
        const auto showsCursorIn = [&](const char* mode) {
            game.key(mode);
            const QImage focused = game.board()->grab().toImage();
            game.board()->clearFocus();
            return focused != game.board()->grab().toImage();
        };
        game.key("Right");
        QVERIFY(showsCursorIn("Ctrl+4"));
        game.click(0);
        QVERIFY(!showsCursorIn("Ctrl+3"));
    }

    void nextWaitsForAPlayerWhoLooksElsewhere() {
        Driver game;
        game.winByHints();
        game.key("Ctrl+2, Ctrl+1, Return");
        QVERIFY(!game.play().game().isWon());
    }
};

REGISTER_TEST(TestKeyboard, QApplication)
#include "test_keyboard.moc"
