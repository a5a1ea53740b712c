#pragma once

#include "core/picture/board_finder.h"

namespace lightsout {

/// Settles where an upright board of squares ends.
///
/// Faint tiles make no blobs, but on a screen they are drawn exactly alike. So a line of cells
/// beyond an edge belongs to the board if most of them look, from edge to edge, like one of its
/// tiles. The edges are sure once no such line is left, unless some tiles are as plain as the
/// ground.
Sighting grownByLikeness(const SearchImage& image, Sighting sighting);

} // namespace lightsout
