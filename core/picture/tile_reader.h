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
    std::vector<Color> palette{}; ///< how each value looks; empty unless every one is known
    int colorsSeen = 0;           ///< which may be more or fewer than the rules have
    bool isAnyColorLit = false;   ///< against one plain colour for off
    bool darkerStandsOut = false;
    /// Each tile bears a little drawing in grey, as in Simon Tatham's Flip, and these are not all
    /// crosses.
    enum class Drawings { None, Crosses, Varied } drawings = Drawings::None;
};

enum class LitTiles { Brighter, Darker, StandingOut };

struct ReadingOptions {
    LitTiles lit = LitTiles::Brighter;
    std::vector<Color>
        palette{}; ///< of an earlier image. It decides the values, if it fits this one
};

/// Groups the tiles' colours into values, brightest highest. The corners must be convex.
TileReading readTiles(const Pixels& pixels, const Quad& grid, const Rules& rules);
TileReading readTiles(const Pixels& pixels, const Quad& grid, const Rules& rules,
                      const ReadingOptions& options);

} // namespace lightsout
