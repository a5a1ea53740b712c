#pragma once

// Finding an upright board of a known size in a screenshot. Evenly spaced edges along each axis
// give candidates, and each pair of them is judged by how many tiles then have all four sides.

#include "core/board/rules.h"
#include "core/picture/pixels.h"

namespace lightsout {

/// Finds a board's corners. `leastSupport` is the share of tile sides that must show as edges.
Result<Quad> findGrid(const Pixels& pixels, const Rules& rules, double leastSupport);

} // namespace lightsout
