// What shows only the second time: with a second copy, a second pack, a failing disk or the next
// day.

#include "tests/support/blocked_disk.h"
#include "tests/support/driver.h"
#include "tests/support/program.h"
#include "tests/support/runner.h"

using namespace lightsout;
using namespace lightsout::test;

class TestSeams : public QObject {
    Q_OBJECT

private slots:
    void whatCouldNotBeSavedIsSavedAtQuit() {
        Driver game(1, Driver::Opening::Welcome);
        {
            const BlockedDisk blocked;
            QVERIFY(game.winByHints() > 0);
            game.key("Ctrl+4");
            game.paste("110/100/000");
            QVERIFY(Store::flushAll(game.context().notices));
        }
        game.quit();
        game.start();
        QCOMPARE(game.scene().board, rows("110/100/000"));
        QCOMPARE(game.context().book.progress().best.size(), 1U);
    }

    void aFailedSaveIsTriedAgainAndItsWarningGoes() {
        Driver game;
        {
            const BlockedDisk blocked;
            game.click(0);
            QTRY_VERIFY(game.says("not being saved"));
        }
        QTRY_VERIFY_WITH_TIMEOUT(game.says("saved again"), patience.count());
        QVERIFY(contentOf(Store::dataPath("progress.json")).contains(R"("moves": "1")"));
        game.context().notices.dismiss();
        QVERIFY(!game.context().notices.current());
    }

    void quittingAsksWhileSavingStillFails() {
        Driver game;
        std::optional<BlockedDisk> blocked(std::in_place);
        game.click(0);
        game.inNextDialog([&] {
            QVERIFY(game.says("could not be saved"));
            game.push("Cancel");
        });
        QVERIFY(!game.window().close());
        game.inNextDialog([&] {
            blocked.reset();
            game.push("Try again");
        });
        QVERIFY(game.window().close());
        QVERIFY(contentOf(Store::dataPath("progress.json")).contains(R"("moves": "1")"));
    }
};

REGISTER_TEST(TestSeams, QApplication)
#include "test_seams.moc"
