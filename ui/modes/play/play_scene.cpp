#include "ui/modes/play/play_scene.h"

#include "core/game/lamp_states.h"

namespace lightsout {

namespace {

/// Adds the player's notes, and whatever they are trying out.
void addNotes(const Round& round, Scene& scene) {
    const Game& game = round.game();
    scene.tags = game.tags();
    if (game.isTrying())
        scene.tried = game.tried();
    if (game.rules().isOrdered())
        scene.plan = game.plan();
    if (round.showsPlan()) {
        scene.board = game.rules().afterPresses(game.board(), scene.plan);
        scene.due.reset();
    }
}

void addLampStates(const Game& game, bool countsOpenTiles, Scene& scene) {
    LampStates states = LampStates::of(game);
    scene.settled = std::move(states.settled);
    scene.stuck = std::move(states.stuck);
    if (countsOpenTiles)
        scene.openTiles = std::move(states.openTiles);
}

/// Points at as much of the hint or the nudge as has been told.
void addCoaching(const GuidedRound& guided, Scene& scene) {
    if (!guided.coaching() || guided.rung() == Rung::Track)
        return;
    const Tip& tip = guided.coaching()->tip;
    Spotlight& spot = scene.spotlight = {.area = tip.area, .lamps = tip.lamps};
    if (guided.rung() == Rung::Where) {
        if (tip.reason == Tip::Reason::Link || tip.reason == Tip::Reason::ChainEnd)
            spot.area.clear(); // which tiles are left is for the player to see
        return;
    }
    spot.reaches = tip.reaches;
    if (tip.reason == Tip::Reason::StrayTag)
        spot.area = {tip.tile};
    if (tip.reason == Tip::Reason::InOrder && guided.toldTile() && !guided.round().wantsHint())
        spot = {}; // the outline of a round tile would look like a second ring
    spot.ruledOut = tip.ruledOut;
    (tip.presses > 0 ? scene.hint : spot.leave) = guided.toldTile();
}

Scene sceneOfCrux(const Crux& crux, const Puzzle& puzzle, bool countsOpenTiles) {
    const Game& then = crux.position;
    Scene scene{.rules = puzzle.rules,
                .board = puzzle.asSeen(then.board()),
                .goal = puzzle.showsGoal() ? puzzle.target : Board(),
                .standing = then.netPresses(),
                .marks = then.marks(),
                .tags = then.tags(),
                .spotlight = {.lamps = crux.lamps},
                .showsSecrets = true};
    if (crux.tip.reason == Tip::Reason::Forced)
        scene.spotlight.reaches = crux.tip.reaches;
    (crux.tip.presses > 0 ? scene.hint : scene.spotlight.leave) = crux.tip.tile;
    addLampStates(then, countsOpenTiles, scene);
    return scene;
}

} // namespace

Scene sceneOf(const PlayController& play, bool countsOpenTiles) {
    if (play.guided().showsCrux())
        return sceneOfCrux(*play.guided().crux(), play.game().puzzle(), countsOpenTiles);
    const Game& game = play.game();
    const Guide* guide = play.guided().guide();
    const bool keepsPicture = game.puzzle().keepsPictureForWin();
    Scene scene{.rules = game.rules(),
                .board = game.isWon() ? game.board() : game.puzzle().asSeen(game.board()),
                .picture = keepsPicture && !game.isWon() ? QImage() : play.picture(),
                .due = game.isWon() ? std::nullopt : game.rules().valueToPress(game.pressCount()),
                .framed = !keepsPicture && game.puzzle().goal() == Goal::Reveal,
                .won = game.isWon() && !play.round().showsOverlay()};
    if (!scene.won && !game.rules().isOrdered()) { // a won board shows only its lights
        scene.standing = game.netPresses();
        scene.marks = game.marks();
    }
    scene.unseen = play.round().unseen();
    scene.acts = play.actsOfShow();
    addNotes(play.round(), scene);
    if (showsLampStates(game.puzzle()) && !game.isWon())
        addLampStates(game, countsOpenTiles, scene);
    addCoaching(play.guided(), scene);
    if (game.puzzle().showsGoal())
        scene.goal = game.puzzle().target;
    if (guide && guide->witness())
        scene.witness = *guide->witness();
    if (guide && guide->isWinnable() && play.round().showsOverlay() && !game.isWon()) {
        scene.presses = guide->shown();
        scene.order = guide->sequence();
    } else if (play.round().showsOverlay() && play.guided().hasShorterWay()) {
        scene.presses = play.guided().par()->presses;
        scene.order = play.guided().par()->sequence;
    }
    return scene;
}

} // namespace lightsout
