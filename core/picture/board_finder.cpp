#include "core/picture/board_finder.h"

#include "core/picture/grid_finder.h"

#include <algorithm>
#include <cmath>

namespace lightsout {
namespace {

constexpr double leastShareOfBest = 0.3;

Quad scaled(Quad quad, double factor) {
    for (Point& corner : quad.corners)
        corner = {corner.x * factor, corner.y * factor};
    return quad;
}

/// A point is inside if a ray from it to the right crosses an odd number of sides.
bool encloses(const Quad& quad, Point point) {
    bool isInside = false;
    for (Point from = quad.corners.back(); const Point to : quad.corners) {
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < std::lerp(from.x, to.x, (point.y - from.y) / (to.y - from.y)))
            isInside = !isInside;
        from = to;
    }
    return isInside;
}

std::vector<Sighting> search(const SearchImage& image, const SearchHints& hints,
                             const std::stop_token& stop) {
    std::vector<Sighting> sightings = searchForBoards(image.pixels, hints, stop);
    for (Sighting& sighting : sightings)
        sighting.corners = scaled(sighting.corners, 1 / image.scale);
    return sightings;
}

/// Finds an upright grid for a board with too few tiles to show a lattice, such as one row.
Result<Quad> findByEdges(const Pixels& pixels, const Rules& rules) {
    Result<Quad> grid = findGrid(pixels, rules);
    const Quad whole = Quad::rectangle(0, 0, pixels.size.width, pixels.size.height);
    const bool fillsTheImage =
        !grid && grid.error().fault == Fault::NoGrid && readTiles(pixels, whole, rules).flat;
    return fillsTheImage ? whole : grid;
}

} // namespace

bool canBeSeen(const Rules& rules) {
    const Grid grid = rules.spec().grid;
    return grid != Grid::Ring && grid != Grid::Cube && rules.levers().empty() && !rules.isFree();
}

std::vector<Sighting> findBoards(const SearchImage& image, int colors,
                                 const std::stop_token& stop) {
    std::vector<Sighting> all = search(image, {.colors = colors}, stop);
    const double best = all.empty() ? 0 : all[0].merit;
    std::erase_if(all, [=](const Sighting& other) {
        const bool isWhole = other.hasSureEdges && !other.rules.spec().shape;
        const bool isJunk = !isWhole && std::ssize(other.unsureTiles) >= other.rules.tileCount();
        return other.merit < (isJunk ? best : leastShareOfBest * best);
    });
    return all;
}

Result<std::vector<Sighting>> findBoards(const SearchImage& image, const Rules& rules,
                                         const std::stop_token& stop) {
    const RuleSpec& spec = rules.spec();
    const std::vector<Sighting> all = search(image, {spec.size, spec.colors}, stop);
    std::vector<Sighting> fitting;
    std::ranges::copy_if(all, std::back_inserter(fitting), [&](const Sighting& sighting) {
        return sighting.rules.spec().grid == spec.grid && sighting.rules.spec().size == spec.size;
    });
    if (!fitting.empty())
        return fitting;
    const Result<Quad> grid = spec.grid == Grid::Square ? findByEdges(image.pixels, rules)
                                                        : Error(Fault::NoGrid, spec.size.text());
    if (!grid)
        return grid.error();
    if (!all.empty() && all[0].merit > 0.5 && all[0].rules.area() > rules.area() &&
        encloses(scaled(all[0].corners, image.scale), grid->at(0.5, 0.5)))
        return Error(Fault::LargerGrid, spec.size.text());
    return std::vector<Sighting>{{rules, scaled(*grid, 1 / image.scale)}};
}

TileReading readBoard(const SearchImage& image, const Sighting& sighting, const Rules& rules,
                      const ReadingOptions& options) {
    TileReading reading =
        readTiles(image.pixels, scaled(sighting.corners, image.scale), rules, options);
    for (const int tile : sighting.hasSureEdges ? std::vector<int>() : rules.tiles())
        if (rules.layout().neighbours(tile).size() < rules.layout().outline(tile).size())
            reading.doubtful.set(tile, 1);
    for (const int tile : sighting.unsureTiles)
        if (rules.isTile(tile))
            reading.doubtful.set(tile, 1);
    return reading;
}

} // namespace lightsout
