#pragma once

#include "core/picture/pixels.h"

// Following a board that has moved in an image, by the colours that it had at known points.

namespace lightsout {

struct Landmark {
    Point point;
    Color color;
};

/// The colour of the pixel at a point, or of the nearest one if that is outside.
Color nearestColor(const Pixels& pixels, Point point);

/// The shift that lays the landmarks best on the image. `pitch` is the width of a tile. Nullopt
/// if even that shift fits badly.
std::optional<Point> shiftOfLandmarks(const Pixels& pixels, const std::vector<Landmark>& all,
                                      double pitch);

} // namespace lightsout
