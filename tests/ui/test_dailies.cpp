#include "core/play/daily.h"
#include "tests/support/driver.h"
#include "tests/support/runner.h"
#include "ui/modes/levels/week_chart.h"

#include <QCalendarWidget>
#include <QClipboard>
#include <QTreeWidget>

using namespace lightsout;
using namespace lightsout::test;

class TestDailies : public QObject {
    Q_OBJECT

private slots:
    void aPastDayIsPlayedFromTheCalendar() {
        Driver game;
        const auto playYesterday = [&] {
            game.key("Ctrl+2");
            game.inNextDialog([&] {
                game.find<QCalendarWidget>()->setSelectedDate(QDate::currentDate().addDays(-1));
                game.push("Play logic");
            });
            game.push("Calendar");
        };
        playYesterday();
        VERIFY_SAID(game, "Daily logic");
        QVERIFY(game.scene().rules.hasLocks());
        game.winByHints();
        game.push("Copy result");
        const QStringList result = QGuiApplication::clipboard()->text().split('\n');
        QVERIFY(result[0].contains("daily logic"));
        QVERIFY(result[1].endsWith("after its day"));
        QVERIFY(result[2].endsWith("🟧"));
        QCOMPARE(game.context().book.progress().streak(game.context().days.today()), 0);

        const auto first = game.context().book.progress().dailyLogic;
        playYesterday();
        VERIFY_SAID(game, "A replay does not change");
        for (const int tile : game.play().guided().par()->presses.nonZeroTiles())
            game.click(tile);
        VERIFY_SAID(game, "leaves the day’s result");
        QCOMPARE(game.context().book.progress().dailyLogic, first);
    }

    void aThemedDaySaysWhatItIsEvenAfterAQuit() {
        using namespace std::chrono_literals;
        Driver game;
        game.play().open(dailyLogic(2027y / 1 / 17));
        game.quit();
        game.start();
        VERIFY_SAID(game, "Chains and a picture");
        VERIFY_SAID(game, "Sunday: chains on a larger board");
        VERIFY_SAID(game, "Tag tiles");
        QVERIFY(game.winByHints() > 0);
        QVERIFY(!game.scene().picture.isNull());
        game.push("Copy result");
        QVERIFY(QGuiApplication::clipboard()->text().contains("\nChains and a picture · "));
    }

    void theDailyPuzzleAndStatistics() {
        Driver game;
        game.key("Ctrl+2");
        game.push("Today’s classic puzzle");
        QVERIFY(game.winByHints() > 0);
        game.key("Ctrl+Z, Ctrl+Y");
        VERIFY_SAID(game, "streak: 1");
        QVERIFY(game.find<QAbstractButton>("Copy result"));
        game.push("Copy result");
        game.push("Next");
        QVERIFY(QGuiApplication::clipboard()->text().contains("★☆☆"));
        VERIFY_SAID(game, "Streak: 1");
        const auto& tallies = game.context().book.progress().tallies;
        for (const char* answer : {"Cancel", "Reset"}) {
            QCOMPARE(tallies.at("daily").wins, 1);
            game.inNextDialog([&] {
                QVERIFY(game.find<WeekChart>()->accessibleDescription().endsWith(
                    "1 won, 0 without help"));
                QCOMPARE(game.find<QTreeWidget>()->topLevelItem(0)->text(4), "–");
                game.inNextDialog([&] { game.push(answer); });
                game.push("Reset");
                game.push("Close");
            });
            game.push("Statistics");
        }
        QVERIFY(tallies.empty());
        VERIFY_SAID(game, "Streak: 1");
    }

    void theLogicPuzzleKeepsAStreakOverAMissedDay() {
        Driver game;
        const QDateTime monday(QDate(2027, 1, 4), QTime(12, 0));
        game.context().days.setNow(monday);
        for (int day = 1; day <= 2; ++day) {
            game.key("Ctrl+2");
            game.push("Today’s logic puzzle");
            VERIFY_SAID(game, "Daily logic");
            QVERIFY(game.winByNudges());
            VERIFY_SAID(game, QString("streak: %1").arg(day));
            VERIFY_SAID(game, "One missed day a week");
            game.context().days.setNow(monday.addDays(2 * day)); // one is missed
            game.settle();
        }
    }
};

REGISTER_TEST(TestDailies, QApplication)
#include "test_dailies.moc"
