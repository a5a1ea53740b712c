#pragma once

#include "core/board/rules.h"
#include "core/picture/pixels.h"

namespace lightsout {

struct TileReading {
    Board board;
    /// 1 where a colour lay between two groups, and everywhere if there were too few groups to
    /// tell which values they are.
    Board doubtful;
    /// Every tile is one even colour, and they are not all alike: a board without grid lines.
    bool flat = false;
};

/// Groups the tiles' colours into values, brightest highest. The corners must be convex.
TileReading readTiles(const Pixels& pixels, const Quad& grid, const Rules& rules);

} // namespace lightsout
