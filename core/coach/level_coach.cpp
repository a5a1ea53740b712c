#include "core/coach/level_coach.h"

#include "core/coach/grade.h"
#include "core/coach/hand_method.h"
#include "core/coach/reasoner.h"
#include "core/solver/chase.h"

#include <algorithm>

namespace lightsout {
namespace {

Technique techniqueOf(const Puzzle& puzzle) {
    return gradeOf(puzzle).value_or(Grade{Technique::Choices}).technique;
}

/// Outlines the shape that is most nearly whole, of the presses that are still to be made.
Tip shapeTip(const Game& game, const Board& solution) {
    const Rules& rules = game.rules();
    const Board left = difference(game.netPresses(), solution, rules.colors());
    const auto lampsMissing = [&](int tile) {
        return std::ranges::count_if(rules.reach(tile), [&](int lamp) {
            return game.board()[lamp] == game.puzzle().target[lamp];
        });
    };
    const int tile = std::ranges::min(left.nonZeroTiles(), {}, lampsMissing);
    return {.tile = tile, .presses = left[tile], .area = rules.reach(tile)};
}

} // namespace

Coaching nudgeInLevel(const Game& game, const Shortest& shortest, const std::stop_token& stop) {
    Coaching coaching = nudgeFor(game, shortest, stop);
    if (!canChase(game.rules()) || game.isTrimming())
        return coaching;
    const Technique technique = techniqueOf(game.puzzle());
    if (technique > Technique::Chase) {
        coaching.track.reset(); // the first chase is off every shortest solution, and rightly
    } else if (technique < Technique::Chase || !fallsToChaseDown(game.puzzle())) {
        const Board& solution = shortest.nearestTo(game.netPresses(), game.marks());
        const std::optional<Tip> correction = Reasoner(game, solution, stop).correction();
        coaching.tip = correction ? *correction : shapeTip(game, solution);
    }
    return coaching;
}

std::optional<Tip::Lookup> freeLookupInLevel(const Game& game) {
    if (!canChase(game.rules()) || game.isWon() || game.isTrimming())
        return std::nullopt;
    const std::optional<Tip::Lookup> lookup = chaseTip(game).lookup;
    return lookup && techniqueOf(game.puzzle()) > Technique::Chase ? lookup : std::nullopt;
}

} // namespace lightsout
