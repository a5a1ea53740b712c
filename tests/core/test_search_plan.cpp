// When a screen is searched for a board, and what that may cost.

#include "core/copy/search_plan.h"
#include "tests/support/runner.h"

#include <QTest>

using namespace lightsout;
using Seconds = WorkAllowance::Seconds;

/// A screen that is looked at twice a second, on which no board is ever found.
struct BoardlessScreen {
    static constexpr int pieceCount = 20;
    static constexpr Seconds costOfASearch{0.4};

    Pixels sketch{{96, 60}, std::vector<std::uint32_t>(std::size_t{96} * 60)};
    WorkAllowance allowance{};
    SearchPlan plan{};
    int wholes = 0;
    int pieces = 0;

    void paint(int first, int count, int color) {
        std::fill_n(sketch.argb.begin() + first, count, color);
    }

    void look(int times = 1) {
        for (; times > 0; --times) {
            const SearchPlan::Search search = plan.next(sketch, pieceCount, allowance);
            const int whole = search.takesWhole ? 1 : 0;
            const auto pieceSearches = static_cast<int>(search.pieces.size());
            wholes += whole;
            pieces += pieceSearches;
            const Seconds work = (whole + pieceSearches) * costOfASearch;
            allowance.pass(Seconds(0.5) + work, work);
        }
    }
};

class TestSearchPlan : public QObject {
    Q_OBJECT

private slots:
    void aStillScreenIsSearchedOnce() {
        BoardlessScreen screen;
        screen.look(200);
        QCOMPARE(screen.wholes, 1);
        QCOMPARE(screen.pieces, BoardlessScreen::pieceCount);
    }

    void lessIsSavedOnceABoardIsKnown() {
        WorkAllowance allowance;
        allowance.noteBoardFound();
        allowance.pass(Seconds(300), {});
        QCOMPARE(allowance.left().count(), 5.0);
    }

    void otherBoardsFollowFromLeftToRightAndRoundAgain() {
        const BoardPlace left{0, 100, 500};
        const BoardPlace right{0, 900, 50};
        const BoardPlace onSecondScreen{1, 10, 10};
        QCOMPARE(placeAfter(left, {onSecondScreen, right}), 1U);
        QCOMPARE(placeAfter(right, {left, onSecondScreen}), 1U);
        QCOMPARE(placeAfter(onSecondScreen, {right, left}), 1U);
    }

    void aCaretIsNoNewScene() {
        BoardlessScreen screen;
        screen.look();
        screen.paint(0, 2, 1);
        screen.look(4);
        QCOMPARE(screen.wholes, 1);
    }

    void aWindowBesideAFilmIsSearchedOnceItRests() {
        BoardlessScreen screen;
        int frame = 0;
        const auto playFilm = [&](int frames) {
            for (; frames > 0; --frames) {
                screen.paint(0, 3'000, ++frame);
                screen.look();
            }
        };
        playFilm(10);
        QCOMPARE(screen.wholes, 1);
        screen.paint(4'000, 100, 1);
        playFilm(2);
        QCOMPARE(screen.wholes, 2);
        playFilm(50);
        QCOMPARE(screen.wholes, 3);
    }

    void anAnimationThatRepeatsItselfIsNoNewScene() {
        BoardlessScreen screen;
        for (int frame = 0; frame < 16; ++frame) {
            screen.paint(0, 3'000, frame % 2);
            screen.look(2);
        }
        QCOMPARE(screen.wholes, 2);
    }

    void endlessNewScenesKeepWithinTheAllowance() {
        BoardlessScreen screen;
        const auto showSlides = [&](Seconds until) {
            for (int slide = 1; screen.allowance.age() < until; ++slide) {
                screen.paint(0, 3'000, slide);
                screen.look(4);
            }
            return screen.wholes + screen.pieces;
        };
        const int atFirst = showSlides(Seconds(30));
        const int later = showSlides(Seconds(300)) - atFirst;
        QCOMPARE_GT(later, 10);
        QCOMPARE_LT((later * BoardlessScreen::costOfASearch).count(), 0.05 * 270);
    }
};

REGISTER_TEST(TestSearchPlan, QCoreApplication)
#include "test_search_plan.moc"
