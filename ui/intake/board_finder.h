#pragma once

#include "core/picture/board_search.h"
#include "core/picture/tile_reader.h"

#include <QImage>

/// Boards in a screenshot or a photo. Corners are in the image's own pixels.
namespace lightsout {

/// Whether boards under these rules can be read from an image.
bool canBeSeen(const Rules& rules);

/// The likeliest first.
std::vector<Sighting> findBoards(const QImage& image, int colors, const std::stop_token& stop = {});
/// Only those with the grid and size of these rules.
Result<std::vector<Sighting>> findBoards(const QImage& image, const Rules& rules,
                                         const std::stop_token& stop = {});

/// Where its edges are not sure, the tiles along them are in doubt.
TileReading readBoard(const QImage& image, const Sighting& sighting, const Rules& rules,
                      const ReadingOptions& options);

} // namespace lightsout
