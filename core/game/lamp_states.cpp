#include "core/game/lamp_states.h"

#include <algorithm>
#include <bit>

namespace lightsout {
namespace {

int countWithoutPairs(const std::vector<int>& tiles, const Tags& tags) {
    int untagged = 0;
    unsigned oddGroups = 0;
    for (const int tile : tiles) {
        if (tags.at(tile) == 0)
            ++untagged;
        else
            oddGroups ^= 1U << tags.groupAt(tile);
    }
    return untagged + std::popcount(oddGroups);
}

/// The lamps that may yet be changed by pressing a tile once more, as only a third colour allows.
Board lampsUnderUnfinishedPresses(const Game& game) {
    Board lamps = game.rules().blank();
    for (const int tile : game.netPresses().nonZeroTiles())
        if (game.netPresses()[tile] < game.rules().colors() - 1)
            for (const int lamp : game.rules().reach(tile))
                lamps.set(lamp, 1);
    return lamps;
}

} // namespace

bool showsLampStates(const Puzzle& puzzle) {
    const Rules& rules = puzzle.rules;
    return rules.hasLocks() && !rules.isOrdered() && !rules.hidesWires() && !puzzle.anyColor;
}

std::vector<std::vector<int>> openTilesByLamp(const Game& game) {
    std::vector<std::vector<int>> open(game.rules().area());
    for (const int tile : game.rules().pressableTiles())
        if (game.isOpen(tile))
            for (const int lamp : game.rules().reach(tile))
                open[lamp].push_back(tile);
    return open;
}

LampStates LampStates::of(const Game& game) {
    constexpr int mostCounted = 255; // all that a Board holds
    const Rules& rules = game.rules();
    const std::vector<std::vector<int>> open = openTilesByLamp(game);
    const Board mayChange = lampsUnderUnfinishedPresses(game);
    const Tags tags = game.tags();
    LampStates states{rules.blank(), rules.blank(), rules.blank()};
    for (const int lamp : rules.tiles()) {
        if (!open[lamp].empty())
            states.openTiles.set(lamp, std::min(mostCounted, countWithoutPairs(open[lamp], tags)));
        else if (game.board()[lamp] == game.puzzle().target[lamp])
            states.settled.set(lamp, 1);
        else if (mayChange[lamp] == 0)
            states.stuck.set(lamp, 1);
    }
    return states;
}

} // namespace lightsout
