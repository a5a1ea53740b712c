#pragma once

#include "core/board/rules.h"
#include "core/picture/sampler.h"

namespace lightsout {

/// What an image shows of one tile. A game may show its state in any of the zones.
struct TileLook {
    enum Zone { Centre, Middle, Rim, Whole, ZoneCount };

    /// Medians, which a pointer or a glint does not move; but Whole is a mean, which a thin symbol
    /// does.
    std::array<Color, ZoneCount> zones{};
    Color gap{};       ///< between it and its neighbours
    double relief = 0; ///< the most that anything in it differs from the gap, an outline too
    Spot spot{};
};

/// Where a spot of the layout is seen, if these are the corners of its extent.
Point pointIn(const Quad& corners, const Layout& layout, Spot spot);
/// Just outside the corners, all round.
Color colorAround(const Sampler& sampler, const Quad& corners, const Layout& layout);
TileLook lookOf(const Sampler& sampler, const Quad& corners, const Layout& layout, int tile);

} // namespace lightsout
