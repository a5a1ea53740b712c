#pragma once

#include "core/board/rules.h"
#include "core/picture/sampler.h"

namespace lightsout {

/// What an image shows of one tile. A game may show its state in any of the zones.
struct TileLook {
    enum Zone { Centre, Middle, Rim, Whole, ZoneCount };

    /// Each zone's median colour, which ignores a glint. Whole is a mean, so a thin symbol shows.
    std::array<Color, ZoneCount> zones{};
    Color gap{};       ///< the colour between the tile and its neighbours
    double relief = 0; ///< the most that any part, even an outline, differs from the gap
    Spot spot{};
};

/// Where a spot of the layout is seen, if these are the corners of its extent.
Point pointIn(const Quad& corners, const Layout& layout, Spot spot);
/// The median colour just outside the board, all round.
Color colorAround(const Sampler& sampler, const Quad& corners, const Layout& layout);
TileLook lookOf(const Sampler& sampler, const Quad& corners, const Layout& layout, int tile);

} // namespace lightsout
