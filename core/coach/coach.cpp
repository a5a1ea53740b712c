#include "core/coach/coach.h"

#include "core/coach/hand_method.h"
#include "core/coach/reasoner.h"
#include "core/coach/tag_coach.h"

#include <algorithm>

namespace lightsout {
namespace {

/// A tip for this press if every lamp that it flips is wrong.
std::optional<Tip> fittingTip(const Game& game, int tile) {
    const std::vector<int> reached = game.rules().reach(tile);
    const auto isWrong = [&](int lamp) { return game.board()[lamp] != game.puzzle().target[lamp]; };
    if (game.rules().colors() != 2 || reached.empty() || !std::ranges::all_of(reached, isWrong))
        return std::nullopt;
    return Tip{.reason = Tip::Reason::Fits, .tile = tile, .presses = 1, .area = reached};
}

/// Where nothing is forced, a press whose whole shape is in view is a better start than a guess.
Tip nextStepOrFit(const Game& game, Reasoner& reasoner, const Board& solution) {
    Tip step = reasoner.nextStep();
    if (step.reason == Tip::Reason::Choice)
        for (const int tile :
             difference(game.netPresses(), solution, game.rules().colors()).nonZeroTiles())
            if (const std::optional<Tip> fit = fittingTip(game, tile))
                return *fit;
    return step;
}

/// What can be seen at a glance about a press that nothing forces.
Tip plainTip(const Game& game, const Board& way) {
    const Rules& rules = game.rules();
    const int tile = way.nonZeroTiles().front();
    if (const std::optional<Tip> fit = fittingTip(game, tile))
        return *fit;
    if (canChase(rules) && tile >= rules.grid().width)
        return {Tip::Reason::Chase, tile, way[tile], {tile - rules.grid().width}};
    return {Tip::Reason::None, tile, way[tile]};
}

} // namespace

Coaching hintFor(const Game& game, const Board& way, const std::stop_token& stop) {
    const Board solution = added(game.netPresses(), way, game.rules().colors());
    if (game.isTrimming())
        return {trimTip(game, solution)};
    Reasoner reasoner(game, solution, stop);
    std::optional<Tip> tip = reasoner.correction();
    // On a plain board people think in rows, unless their marks show that they are deducing.
    if (!tip && !(canChase(game.rules()) && game.marks().isBlank()))
        tip = reasoner.nextForcedPress();
    if (tip && tip->lamps.empty())
        tip->area.clear(); // the ring says where
    return {tip ? *tip : plainTip(game, way)};
}

Coaching nudgeFor(const Game& game, const Shortest& shortest, const std::stop_token& stop) {
    const Board marks = game.marks();
    const Board& solution = shortest.nearestTo(game.netPresses(), marks);
    if (game.isTrimming())
        return {trimTip(game, solution)};

    std::optional<Track> track;
    if (game.standing() > 0 || !marks.isBlank() || game.tags() != Tags())
        track = Track::of(game.netPresses(), marks, shortest);
    if (const std::optional<Tip> stray =
            track && track->isOn && shortest.isOnly ? strayTagTip(game, solution) : std::nullopt) {
        track->isOn = false;
        track->hasStrayTag = true;
        return {*stray, track};
    }
    if (canChase(game.rules()))
        return {chaseTip(game), track};
    Reasoner reasoner(game, solution, stop);
    const std::optional<Tip> correction = reasoner.correction();
    return {correction ? *correction : nextStepOrFit(game, reasoner, solution), track};
}

Rung rungAfter(int nudges, const Coaching& coaching) {
    const Tip& tip = coaching.tip;
    const bool hasWhy = !tip.lamps.empty() || tip.lookup || tip.reason == Tip::Reason::Trim ||
                        tip.reason == Tip::Reason::InOrder || tip.reason == Tip::Reason::StrayTag;
    const int rung = nudges - (coaching.track ? 1 : 0);
    return rung < 1              ? Rung::Track
           : rung == 1           ? Rung::Where
           : rung == 2 && hasWhy ? Rung::Why
                                 : Rung::Tile;
}

} // namespace lightsout
