#include "core/picture/board_growth.h"

#include "core/picture/perspective.h"
#include "core/picture/sampler.h"

#include <numeric>

namespace lightsout {
namespace {

constexpr int pointsAcross = 12;
constexpr double leastRelief = 4;     // as a distance between colours
constexpr double shareOfRelief = 0.6; // by which two cells may differ, and still be alike
constexpr double mostSlant = 0.15;    // in cells

using CellLook = std::vector<Color>;

double meanDistance(const CellLook& first, const CellLook& second) {
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0, std::plus(),
                              distanceBetween) /
           static_cast<double>(first.size());
}

/// How far a look is from being one plain colour.
double reliefOf(const CellLook& look) {
    return meanDistance(look, CellLook(look.size(), medianOf(look)));
}

/// Cells in an upright grid, counted from the top left tile that the search found.
class UprightGrid {
public:
    UprightGrid(const Pixels& pixels, Point origin, Point pitch)
        : sampler_(pixels), origin_(origin), pitch_(pitch) {}

    Point cornerOf(int column, int row) const {
        return origin_ + Point{column * pitch_.x, row * pitch_.y};
    }
    bool isInImage(int column, int row) const {
        return sampler_.contains(cornerOf(column, row) + pitch_ * 0.1) &&
               sampler_.contains(cornerOf(column, row) + pitch_ * 0.9);
    }

    CellLook lookAt(int column, int row) const {
        CellLook look;
        const Point step = pitch_ * (1.0 / pointsAcross);
        for (int down = 0; down < pointsAcross; ++down)
            for (int across = 0; across < pointsAcross; ++across)
                look.push_back(sampler_.at(
                    cornerOf(column, row) + Point{(across + 0.5) * step.x, (down + 0.5) * step.y},
                    step.x / 2));
        return look;
    }

private:
    Sampler sampler_;
    Point origin_;
    Point pitch_;
};

struct CellRange {
    int left = 0;
    int top = 0;
    int right = 0; // one past the last column, as `bottom` is past the last row
    int bottom = 0;
};

/// The share of a box's cells that look like one of the tiles.
double likenessOf(const CellRange& box, const UprightGrid& cells,
                  const std::vector<CellLook>& tiles) {
    const std::vector<double> reliefs = mapped(tiles, reliefOf);
    int alike = 0;
    for (int row = box.top; row < box.bottom; ++row) {
        for (int column = box.left; column < box.right; ++column) {
            const CellLook look = cells.lookAt(column, row);
            bool isAlike = false;
            for (std::size_t tile = 0; tile < tiles.size() && !isAlike; ++tile)
                isAlike = meanDistance(look, tiles[tile]) < shareOfRelief * reliefs[tile];
            alike += isAlike && cells.isInImage(column, row) ? 1 : 0;
        }
    }
    return 1.0 * alike / ((box.right - box.left) * (box.bottom - box.top));
}

} // namespace

Sighting grownByLikeness(const SearchImage& image, Sighting sighting) {
    constexpr int mostTiles = 400;
    constexpr double leastLikeness = 0.35; // a message may lie over much of a line
    const RuleSpec& spec = sighting.rules.spec();
    if (spec.grid != Grid::Square || spec.shape || spec.size.area() > mostTiles)
        return sighting;
    const auto& [topLeft, topRight, bottomRight, bottomLeft] = sighting.corners.corners;
    const Point origin{(topLeft.x + bottomLeft.x) / 2, (topLeft.y + topRight.y) / 2};
    const Point pitch{((topRight.x + bottomRight.x) / 2 - origin.x) / spec.size.width,
                      ((bottomLeft.y + bottomRight.y) / 2 - origin.y) / spec.size.height};
    if (lengthOf(topLeft - origin) > mostSlant * pitch.x)
        return sighting;

    const UprightGrid cells(image.pixels, origin * image.scale, pitch * image.scale);
    const std::vector<CellLook> tiles = mapped(sighting.rules.tiles(), [&](int tile) {
        return cells.lookAt(spec.size.columnOf(tile), spec.size.rowOf(tile));
    });
    if (std::ranges::min(mapped(tiles, reliefOf)) < leastRelief)
        return sighting;
    CellRange box{0, 0, spec.size.width, spec.size.height};
    const auto belongs = [&](const CellRange& line) {
        return likenessOf(line, cells, tiles) > leastLikeness;
    };
    while (belongs({box.left - 1, box.top, box.left, box.bottom}))
        --box.left;
    while (belongs({box.right, box.top, box.right + 1, box.bottom}))
        ++box.right;
    while (belongs({box.left, box.top - 1, box.right, box.top}))
        --box.top;
    while (belongs({box.left, box.bottom, box.right, box.bottom + 1}))
        ++box.bottom;

    const Result<Rules> grown =
        Rules::make({.size = {box.right - box.left, box.bottom - box.top}, .colors = spec.colors});
    const Point first = cells.cornerOf(box.left, box.top) * (1 / image.scale);
    const Point last = cells.cornerOf(box.right, box.bottom) * (1 / image.scale);
    const bool isWhole =
        cells.isInImage(box.left, box.top) && cells.isInImage(box.right - 1, box.bottom - 1);
    if (!grown || !isWhole || (sighting.hasSureEdges && grown->size() == spec.size) ||
        std::ssize(sighting.unsureTiles) == spec.size.area())
        return sighting;
    return {.rules = *grown,
            .corners = Quad::rectangle(first.x, first.y, last.x, last.y),
            .merit = sighting.merit};
}

} // namespace lightsout
