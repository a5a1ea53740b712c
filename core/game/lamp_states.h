#pragma once

#include "core/game/game.h"

// What follows for each lamp from the player's own presses, crosses and tags. None of it looks at a
// solution, so it is no help: it only saves counting.

namespace lightsout {

/// Whether a puzzle has locks, and is one where a player's marks say anything about its lamps.
bool showsLampStates(const Puzzle& puzzle);

/// For each lamp, the open tiles that reach it.
std::vector<std::vector<int>> openTilesByLamp(const Game& game);

struct LampStates {
    Board settled; // 1 where no open tile reaches the lamp, and it is right
    Board stuck;   // 1 where no open tile reaches the lamp, and it is wrong
    /// The open tiles that reach each lamp. Two tiles of one group cancel, and are not counted.
    Board openTiles;

    static LampStates of(const Game& game);
};

} // namespace lightsout
