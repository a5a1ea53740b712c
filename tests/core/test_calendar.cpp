#include "core/formats/saved_state.h"
#include "core/play/daily.h"
#include "core/play/round.h"
#include "core/reason/explanation.h"
#include "tests/support/runner.h"

using namespace lightsout;
using namespace std::chrono;

namespace {

constexpr Day monday = 2026y / December / 21;
constexpr Day themedMonday = 2027y / January / 11;

void win(Progress& progress, Daily daily, Day today, const Win& how = {.presses = 5, .par = 5}) {
    Score{openDaily(daily, today), how, true}.enterIn(progress, "any", today);
}

} // namespace

class TestCalendar : public QObject {
    Q_OBJECT

private slots:
    void theLogicDailyDeepensThroughTheWeek() {
        for (int day = 0; day < 14; ++day) {
            const Puzzle puzzle = dailyLogic(monday + days(day)).puzzle();
            const Board presses = Solver(puzzle.rules).solve(puzzle.change())->presses;
            QCOMPARE(depthOf(*explain(puzzle.rules, presses)), std::min(3, 1 + day % 7 / 2));
        }
    }

    void theLogicDailyNeverChanges() {
        QCOMPARE(dailyLogic(monday).puzzle().start.text(),
                 std::string("10010/11011/01100/11110/00001"));
        QCOMPARE(dailyLogic(monday + days(6)).puzzle().start.text(),
                 std::string("0110100/0111110/1101101/0011010/0110000/0001111/1111011"));
    }

    void eachThemedDayIsAsItSaysAndHasSeveralGoodSteps() {
        QVERIFY(!themeOf(themedMonday - days(1)));
        for (int day = 0; day < 14; ++day) {
            const Puzzle puzzle = dailyLogic(themedMonday + days(day)).puzzle();
            const Rules& rules = puzzle.rules;
            const int weekday = day % 7;
            QCOMPARE(static_cast<int>(*themeOf(themedMonday + days(day))), weekday);
            QCOMPARE(rules.spec().shape.has_value(), weekday == 1);
            QCOMPARE(rules.spec().grid == Grid::Hex, weekday == 2);
            QCOMPARE(puzzle.keepsPictureForWin(), weekday == 4 || weekday == 6);
            const std::vector<Step> steps =
                *explainWithChains(rules, Solver(rules).solve(puzzle.change())->presses);
            QCOMPARE(std::min(4, *depthOf(steps)), (std::array{2, 2, 2, 3, 3, 4, 4}[weekday]));
            QVERIFY(std::ranges::count_if(stepsToTheWin(steps),
                                          [](const Step& step) { return step.depth() > 1; }) >= 3);
        }
    }

    void theThemedDaysNeverChange() {
        std::string starts;
        for (int day = 0; day < 7; ++day)
            starts +=
                dailyLogic(themedMonday + days(day)).puzzle().start.text().substr(0, 20) + ' ';
        QCOMPARE(starts,
                 std::string("001101/110100/000001 0110010/0000110/1011 00111100011001100000 "
                             "111111/010100/111100 0000100/0000011/0011 101001/110100/110001 "
                             "1100000/1110010/0000 "));
    }

    void eitherPuzzleKeepsAStreakButOnlyOnItsDay() {
        Progress progress;
        const Day thursday = monday + days(3);
        win(progress, {monday, false}, monday);
        win(progress, {monday + days(1), true}, monday + days(1));
        win(progress, {monday + days(2), false}, thursday);
        win(progress, {thursday, true}, thursday);
        QCOMPARE(progress.streak(thursday), 3);
        QCOMPARE(progress.longestStreak(), 3);
        QVERIFY(progress.daily.at(monday + days(2)).late);
        QVERIFY(!progress.daily.contains(thursday));
        QCOMPARE(progressFromJson(progressToJson(progress)), progress);
    }

    void aStreakSurvivesOneMissedDayEachWeek() {
        for (const auto& [won, streak] : {std::pair{std::string_view("1111111 1111111"), 14},
                                          {"1110111 1011111", 12},
                                          {"1111110 0111110", 11}, // and today is still open
                                          {"1111111 1001111", 4},
                                          {"1101011 1111111", 10},
                                          {"1111111 1111000", 0}}) {
            Progress progress;
            Day day = monday;
            for (const char mark : won) {
                if (mark == '1')
                    progress.daily[day] = {};
                day += days(mark == ' ' ? 0 : 1);
            }
            QCOMPARE(progress.streak(day - days(1)), streak);
        }
    }

    void aLateLogicDailyIsSavedAsOne() {
        PackKeeper inPlace;
        const Source kept =
            gamesFromJson(gamesToJson({openDaily({monday, true}, monday + days(1))}, inPlace),
                          inPlace)
                ->current;
        QVERIFY(kept.isLate);
        QVERIFY(dailyOf(kept).isLogic);
        QCOMPARE(kept.day, monday);
    }

    void winsAreCountedByWeek() {
        Progress progress;
        for (const int day : {-15, -7, -1, 0})
            win(progress, {monday}, monday + days(day),
                {.presses = 5, .par = 5, .helped = day == -1});
        const std::vector<Tally> weeks = progress.weeksUpTo(monday + days(6), 3);
        QCOMPARE((std::vector{weeks[0].wins, weeks[1].wins, weeks[1].helped, weeks[2].wins}),
                 (std::vector{0, 2, 1, 1}));
    }
};

REGISTER_TEST(TestCalendar, QCoreApplication)
#include "test_calendar.moc"
