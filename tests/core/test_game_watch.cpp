// The watch, fed readings of a game that is played in memory.

#include "core/copy/game_watch.h"
#include "core/solver/solver.h"
#include "tests/support/printing.h"
#include "tests/support/runner.h"
#include "tests/support/samples.h"

using namespace lightsout;
using namespace lightsout::test;
using Phase = GameWatch::Phase;

/// A game on the screen, and a watch that is served as the window would serve it.
struct WatchedGame {
    Rules rules;
    Board values;
    std::vector<int> colorOf{0, 1}; // by value
    GameWatch watch{};
    int searches = 0;

    Glimpse glimpse(std::optional<int> pointer = {}) const {
        Board colors = values;
        for (const int tile : rules.tiles())
            colors.set(tile, colorOf[values[tile]]);
        return {.colors = colors, .doubtful = rules.blank(), .pointer = pointer};
    }

    void show(const Glimpse& shown) {
        for (int frame = 0; frame < 6; ++frame) {
            if (watch.phase() == Phase::Seeking)
                watch.find({.grid = *Rules::make({.size = rules.size(), .colors = rules.colors()}),
                            .glimpse = shown,
                            .isSameGame = searches++ > 0});
            watch.see(shown);
            if (const std::optional<Question> question = watch.question()) {
                Solver solver(question->rules);
                watch.take(answerTo(solver, *question, {}));
            }
        }
    }

    void press(int tile) {
        show(glimpse(tile));
        rules.press(values, tile);
        show(glimpse(tile));
    }

    /// Presses the ring until there is none, and returns how often.
    int followRing() {
        int presses = 0;
        for (show(glimpse()); watch.ring() && presses < 200; ++presses)
            press(*watch.ring());
        return presses;
    }
};

class TestGameWatch : public QObject {
    Q_OBJECT

    static WatchedGame scrambled(const Rules& rules, const std::vector<int>& presses) {
        WatchedGame game{rules, rules.blank()};
        for (const int tile : presses)
            rules.press(game.values, tile);
        return game;
    }

private slots:
    void aBoardThatShowsAgainAsItWasNeedsNoSearch() {
        WatchedGame game = scrambled(Rules(), {0, 12, 24});
        game.show(game.glimpse());
        game.watch.loseSight();
        Glimpse covered = game.glimpse();
        covered.isDisturbed = true;
        game.watch.see(covered);
        game.watch.see({.colors = Rules().blank(), .doubtful = Rules().blank()});
        QCOMPARE(game.watch.phase(), Phase::Seeking);
        game.watch.see(game.glimpse());
        QCOMPARE(game.watch.ring(), 0);
    }
    void aStrayPressOrANewLevelJustGivesANewShortestSolution() {
        WatchedGame game = scrambled(Rules(), {0, 12, 24});
        game.show(game.glimpse());
        QCOMPARE(game.watch.ring(), 0);
        game.press(7);
        QCOMPARE(game.watch.pressesLeft(), 4);
        QCOMPARE(game.followRing(), 4);
        QCOMPARE(game.watch.phase(), Phase::Won);
        QCOMPARE(game.searches, 1);

        for (const std::vector<int>& level : {std::vector{1, 9, 17, 20}, {4, 5, 13, 21, 24}}) {
            game.values = scrambled(Rules(), level).values;
            game.show(game.glimpse(12));
            QCOMPARE(game.watch.phase(), Phase::Following);
            QCOMPARE(game.watch.pressesLeft(), std::ssize(level));
        }
    }

    void aLevelThatFollowsAnUnseenWinIsNoSurprise() {
        WatchedGame game = scrambled(Rules(), {12});
        game.show(game.glimpse(12));
        game.values = scrambled(Rules(), {11, 13}).values;
        game.show(game.glimpse(12));
        QCOMPARE(game.followRing(), 2);
    }

    void otherRulesAreNoticedLearnedAndSolved() {
        for (const char* flags :
             {"pattern=x", "pattern=knight", "wrap=both", "pattern=110/011/001",
              "size=4 pattern=line", "size=7 pattern=11111/11111/11111/11111/11111"}) {
            WatchedGame game = scrambled(rulesOf(flags), {0, 6, 7, 13});
            QVERIFY2(game.followRing() <= 2 * game.rules.area() + 3, flags);
            QVERIFY2(game.values.isBlank(), flags);
            QVERIFY2(game.watch.rules().areLearned(), flags);
        }
    }

    void aFalseAlarmCostsOnePress() {
        WatchedGame game = scrambled(Rules(), {0, 12, 24});
        game.show(game.glimpse(6));
        game.values = scrambled(Rules(), {0, 12, 24, 6, 7}).values;
        game.show(game.glimpse(6));
        QCOMPARE(game.watch.phase(), Phase::Learning);
        QCOMPARE(game.followRing(), 1 + 4);
        QVERIFY(!game.watch.rules().areLearned());
    }

    void aTileThatDoesNothingIsSkipped() {
        WatchedGame game = scrambled(rulesOf("size=3 pattern=x locked=100/000/000"), {4, 5});
        game.show(game.glimpse());
        for (int turns = 0; game.watch.ring() && turns < 30; ++turns) {
            if (game.watch.ring() == 0 && game.watch.phase() == Phase::Learning)
                game.watch.skipTile();
            else
                game.press(game.watch.ring() == 0 ? 1 : *game.watch.ring());
        }
        QVERIFY(game.values.isBlank());
    }

    void theOrderOfColoursIsFound() {
        for (const std::vector<int>& colorOf : {std::vector{0, 2, 1}, {0, 1, 2}, {0, 3, 1, 2}}) {
            WatchedGame game = scrambled(rulesOf(QString("size=4 colors=%1").arg(colorOf.size())),
                                         {0, 5, 5, 6, 11});
            game.colorOf = colorOf;
            game.show(game.glimpse());
            QCOMPARE(game.watch.phase(), Phase::Ordering);
            game.followRing();
            QVERIFY(game.values.isBlank());
            QVERIFY(!game.watch.rules().areLearned());
        }
    }

    void rulesThatAreSetButDoNotFitAreNoGuess() {
        for (const char* flags :
             {"moves=lit", "shape=01111/11111/11111/11111/11111", "size=3x1 links=A:1,2;B:3"}) {
            WatchedGame game = scrambled(rulesOf("colors=3"), {0, 6, 6, 18});
            game.colorOf = {0, 1, 2};
            game.watch = GameWatch(rulesOf(flags));
            game.followRing();
            QVERIFY2(game.values.isBlank(), flags);
        }
    }

    void aDoubleClickDoesNotSpoilTheOrderOfColours() {
        WatchedGame game = scrambled(rulesOf("size=4 colors=5"), {0});
        game.colorOf = {0, 1, 2, 3, 4};
        game.show(game.glimpse());
        game.rules.press(game.values, 15, 2);
        game.show(game.glimpse(15));
        game.followRing();
        QVERIFY(game.values.isBlank());
    }

    void aGameOfFewerColoursInTheSamePlaceIsMetAnew() {
        for (const std::vector<int>& level :
             {std::vector{0, 3, 6, 9, 12, 15}, {5, 6}, {2, 5, 10}}) {
            WatchedGame game = scrambled(rulesOf("size=4 colors=3"), {0, 5, 5, 6, 11});
            game.colorOf = {0, 1, 2};
            game.followRing();
            game.rules = rulesOf("size=4");
            game.values = scrambled(game.rules, level).values;
            game.show(game.glimpse(5));
            game.followRing();
            QVERIFY(game.values.isBlank());
            QCOMPARE(game.watch.rules().rules().colors(), 2);
        }
    }

    void otherDrawingsOnTheTilesAreAnotherGameAndNoPress() {
        WatchedGame game = scrambled(Rules(), {0, 12});
        game.show(game.glimpse());
        game.rules.press(game.values, 0);
        Glimpse redrawn = game.glimpse(0);
        redrawn.isRedrawn = true;
        for (int frame = 0; frame < 3; ++frame) {
            game.watch.see(redrawn);
            QVERIFY(!game.watch.ring());
        }
        QVERIFY(!game.watch.hasBoard());
    }

    void theOtherColourIsOneStepAway() {
        WatchedGame game = scrambled(Rules(), {3});
        game.followRing();
        game.watch.aimAtNextColor();
        QCOMPARE(game.followRing(), 15);
        QCOMPARE(game.values, Rules().allOn());
    }

    void anAnimationAndAGlowAreNoPresses() {
        WatchedGame game = scrambled(Rules(), {0, 12});
        game.show(game.glimpse());
        Glimpse glow = game.glimpse(20);
        for (const int doubt : {0, 1}) {
            glow.colors.set(20, 1);
            glow.doubtful.set(20, doubt);
            game.show(glow);
            QCOMPARE(game.watch.ring(), 0);
        }
        for (const int tile : {0, 1}) { // a flip that spreads from tile to tile
            game.values.set(tile, 0);
            Glimpse halfWay = game.glimpse(0);
            halfWay.isMoving = true;
            for (int frame = 0; frame < 3; ++frame)
                game.watch.see(halfWay);
            QVERIFY(tile == 0 || !game.watch.ring());
        }
        game.values.set(5, 0);
        game.show(game.glimpse(0));
        QCOMPARE(game.watch.ring(), 12);
        QCOMPARE(game.searches, 1);
    }

    void noRingShowsWhileTheBoardIsInDoubtOrOutOfPlace() {
        for (const bool hasMoved : {false, true}) {
            WatchedGame game = scrambled(Rules(), {0, 12});
            game.show(game.glimpse());
            Glimpse bad = game.glimpse();
            bad.isDisturbed = hasMoved;
            bad.doubtful.set(9, hasMoved ? 0 : 1);
            for (int frame = 0; frame < 4; ++frame) {
                game.watch.see(bad);
                QVERIFY(!game.watch.ring());
            }
            QCOMPARE(game.watch.phase(), Phase::Seeking);
            QCOMPARE(game.followRing(), 2);
        }
    }

    void watchingEndsAfterMinutesWithNoChange() {
        WatchedGame game = scrambled(Rules(), {0, 12});
        game.show(game.glimpse());
        game.watch.pass(GameWatch::patience - std::chrono::seconds(1));
        game.press(0);
        game.watch.pass(GameWatch::patience - std::chrono::seconds(1));
        game.show(game.glimpse());
        QVERIFY(!game.watch.isIdle());
        game.watch.pass(std::chrono::seconds(1));
        QVERIFY(game.watch.isIdle());
    }
};

REGISTER_TEST(TestGameWatch, QCoreApplication)
#include "test_game_watch.moc"
