#include "ui/intake/board_finder.h"

#include "core/picture/grid_finder.h"
#include "core/picture/tile_reader.h"
#include "ui/intake/images.h"

namespace lightsout {
namespace {

constexpr int longestSearchedSide = 1'920;
constexpr int mostShrinking = 3;
constexpr double usualSupport = 0.6;
constexpr double shrunkSupport = 0.7;

Result<Quad> findAtSize(const QImage& screenshot, const Rules& rules, int longestSide,
                        double support) {
    const Pixels pixels = pixelsOf(scaledDown(screenshot, std::max(1, longestSide)));
    Result<Quad> grid = findGrid(pixels, rules, support);
    const double scale = 1.0 * screenshot.width() / pixels.size.width;
    if (grid)
        for (Point& corner : grid->corners)
            corner = {corner.x * scale, corner.y * scale};
    return grid;
}

} // namespace

Result<Quad> findBoard(const QImage& screenshot, const Rules& rules) {
    const int side =
        std::min(std::max(screenshot.width(), screenshot.height()), longestSearchedSide);
    Result<Quad> grid = findAtSize(screenshot, rules, side, usualSupport);
    if (grid || grid.error().fault != Fault::NoGrid)
        return grid;
    const Pixels pixels = pixelsOf(screenshot);
    const Quad whole = Quad::rectangle(0, 0, screenshot.width(), screenshot.height());
    if (readTiles(pixels, whole, rules).flat) // tiles of one colour have no edges between them
        return whole;
    // Shrinking averages away the blocks and the smeared colour of a coarse JPEG. It also makes
    // false grids, so such a grid must show and read more clearly.
    for (int shrink = 2; shrink <= mostShrinking; ++shrink)
        if (Result<Quad> coarse = findAtSize(screenshot, rules, side / shrink, shrunkSupport);
            coarse && readTiles(pixels, *coarse, rules).doubtful.isBlank())
            return coarse;
    return grid;
}

} // namespace lightsout
