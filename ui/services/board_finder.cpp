#include "ui/services/board_finder.h"

#include "core/picture/grid_finder.h"
#include "core/picture/tile_reader.h"
#include "ui/services/images.h"

namespace lightsout {
namespace {

constexpr int longestSearchedSide = 1'920;
constexpr int mostShrinking = 4;

Result<Quad> findAtSize(const QImage& screenshot, const Rules& rules, int longestSide) {
    const Pixels pixels = pixelsOf(scaledDown(screenshot, std::max(1, longestSide)));
    Result<Quad> grid = findGrid(pixels, rules);
    const double scale = 1.0 * screenshot.width() / pixels.size.width;
    if (grid)
        for (Point& corner : grid->corners)
            corner = {corner.x * scale, corner.y * scale};
    return grid;
}

} // namespace

Result<Quad> findBoard(const QImage& screenshot, const Rules& rules) {
    const Pixels pixels = pixelsOf(screenshot);
    const int side =
        std::min(std::max(screenshot.width(), screenshot.height()), longestSearchedSide);
    const auto doubts = [&](const Result<Quad>& grid) {
        return grid ? readTiles(pixels, *grid, rules).doubtful.sum() : rules.area() + 1;
    };
    const auto isMissing = [](const Result<Quad>& grid) {
        return !grid && grid.error().fault == Fault::NoGrid;
    };

    Result<Quad> best = findAtSize(screenshot, rules, side);
    const Quad whole = Quad::rectangle(0, 0, screenshot.width(), screenshot.height());
    if (isMissing(best) && readTiles(pixels, whole, rules).flat)
        return whole; // flat tiles of one colour have no edges between them
    // Shrinking averages away the blocks and the smeared colour of a coarse JPEG.
    for (int shrink = 2; shrink <= mostShrinking && (best ? doubts(best) > 0 : isMissing(best));
         ++shrink)
        if (Result<Quad> other = findAtSize(screenshot, rules, side / shrink);
            isMissing(best) || doubts(other) < doubts(best))
            best = std::move(other);
    return best;
}

} // namespace lightsout
