// What the player's own marks say of each lamp, and the steps that are obvious from them.

#include "core/game/lamp_states.h"
#include "core/game/obvious_steps.h"
#include "core/generate/logic.h"
#include "core/reason/explanation.h"
#include "tests/support/printing.h"
#include "tests/support/runner.h"
#include "tests/support/samples.h"

using namespace lightsout;
using namespace lightsout::test;

class TestLampStates : public QObject {
    Q_OBJECT

private slots:
    void aLampWithNoOpenTileIsSettledOrStuck() {
        Game game({rulesOf("size=4x1 locked=0100"), rows("1001")});
        QCOMPARE(LampStates::of(game).openTiles, rows("1222"));
        game.play({Move::Kind::Pencil, 0});
        QCOMPARE(LampStates::of(game).stuck, rows("1000"));
        QVERIFY(LampStates::of(game).settled.isBlank());
        game.undo();
        game.play({Move::Kind::Press, 0});
        QCOMPARE(LampStates::of(game).settled, rows("1000"));
        QVERIFY(LampStates::of(game).stuck.isBlank());
    }

    void twoTilesOfOneGroupCancelInTheCount() {
        Game game({rulesOf("size=5x1 locked=00001"), rows("00100")});
        game.play(Move::tagging(0, 2));
        game.play(Move::tagging(1, -2));
        game.play(Move::tagging(2, 1));
        const LampStates states = LampStates::of(game);
        QCOMPARE(states.openTiles, rows("01321"));
        QVERIFY(states.settled.isBlank()); // the first lamp's tiles are still open
    }

    void aLampIsNotStuckBetweenTwoPressesOfOneTile() {
        Game game({rulesOf("size=3x1 colors=3 locked=010"), rows("101")});
        game.play({Move::Kind::Press, 0});
        QVERIFY(LampStates::of(game).stuck.isBlank());
        game.play({Move::Kind::Press, 0});
        QCOMPARE(LampStates::of(game).settled, rows("100"));
    }

    void theObviousStepsAreThoseOfOneLampAndNeverWinAloneWhereOffered() {
        Random random(4);
        for (const Difficulty difficulty :
             {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard}) {
            const Deal dealt = *dealLogic({.difficulty = difficulty, .logic = true}, random);
            const std::vector<Step> steps = *explain(dealt.puzzle.rules, dealt.solution.presses);
            Game game(dealt.puzzle);
            int taken = 0;
            for (; const std::optional<ObviousStep> step = obviousStep(game); ++taken) {
                const Move move = step->moves.front();
                QCOMPARE(move.kind == Move::Kind::Press, dealt.solution.presses[move.tile] == 1);
                game.play(move);
            }
            QCOMPARE(game.isWon(), difficulty == Difficulty::Easy);
            QCOMPARE(offersObviousSteps(dealt.puzzle), !game.isWon());
            if (!game.isWon())
                QCOMPARE(taken, std::ranges::find_if(steps, [](const Step& step) {
                                    return step.depth() > 1;
                                }) - steps.begin());
        }
    }

    void anObviousStepPressesAsOftenAsItsLampNeeds() {
        const Game game({rulesOf("size=3x1 colors=3 locked=010"), rows("100")});
        QCOMPARE(obviousStep(game)->moves, std::vector<Move>(2, {Move::Kind::Press, 0}));
    }

    void countsNeverGiveSecretWiresAway() {
        RuleSpec spec{
            .size = {3, 1}, .pattern = Links{{0, {0, 1}}, {2, {1, 2}}}, .locked = rows("010")};
        QVERIFY(showsLampStates({*Rules::make(spec)}));
        spec.appearance.hidesWires = true;
        QVERIFY(!showsLampStates({*Rules::make(spec)}));
    }
};

REGISTER_TEST(TestLampStates, QCoreApplication)

#include "test_lamp_states.moc"
