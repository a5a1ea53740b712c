#pragma once

#include "core/picture/board_search.h"
#include "core/picture/tile_reader.h"

#include <QImage>

namespace lightsout {

bool canBeSeen(const Rules& rules);

/// Finds the boards in an image, the likeliest first.
std::vector<Sighting> findBoards(const QImage& image, int colors, const std::stop_token& stop = {});
/// Finds the boards in an image that have the grid and size of these rules.
Result<std::vector<Sighting>> findBoards(const QImage& image, const Rules& rules,
                                         const std::stop_token& stop = {});

/// Reads a board's tiles. If the board's edges are unsure, the tiles along them are in doubt.
TileReading readBoard(const QImage& image, const Sighting& sighting, const Rules& rules,
                      const ReadingOptions& options);

} // namespace lightsout
