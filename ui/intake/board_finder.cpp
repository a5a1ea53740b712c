#include "ui/intake/board_finder.h"

#include "core/picture/grid_finder.h"
#include "ui/intake/images.h"

#include <QPainter>

namespace lightsout {
namespace {

constexpr int longestSearchedSide = 1'100;
constexpr int shortestSearchedSide = 300;
constexpr double leastEdgeSupport = 0.6;
constexpr double leastShareOfBest = 0.3;

/// The image at a size that suits the search, on grey where it is transparent.
struct Prepared {
    Pixels pixels;
    double scale;

    explicit Prepared(const QImage& image) {
        const int side = std::max(image.width(), image.height());
        const int zoom = (shortestSearchedSide + side - 1) / side;
        const QImage sized =
            zoom > 1 ? image.scaled(image.size() * zoom) : scaledDown(image, longestSearchedSide);
        QImage opaque(sized.size(), QImage::Format_RGB32);
        opaque.fill(Qt::darkGray);
        QPainter(&opaque).drawImage(opaque.rect(), sized);
        pixels = pixelsOf(opaque);
        scale = 1.0 * sized.width() / image.width();
    }
};

Quad scaled(Quad quad, double factor) {
    for (Point& corner : quad.corners)
        corner = {corner.x * factor, corner.y * factor};
    return quad;
}

std::vector<Sighting> search(const Prepared& prepared, const SearchHints& hints,
                             const std::stop_token& stop) {
    std::vector<Sighting> sightings = searchForBoards(prepared.pixels, hints, stop);
    for (Sighting& sighting : sightings)
        sighting.corners = scaled(sighting.corners, 1 / prepared.scale);
    return sightings;
}

/// Finds an upright grid for a board with too few tiles to show a lattice, such as one row.
Result<Quad> findByEdges(const Pixels& pixels, const Rules& rules) {
    Result<Quad> grid = findGrid(pixels, rules, leastEdgeSupport);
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

std::vector<Sighting> findBoards(const QImage& image, int colors, const std::stop_token& stop) {
    std::vector<Sighting> all = search(Prepared(image), {.colors = colors}, stop);
    const double best = all.empty() ? 0 : all[0].merit;
    std::erase_if(all, [=](const Sighting& other) {
        const bool isWhole = other.hasSureEdges && !other.rules.spec().shape;
        const bool isJunk = !isWhole && std::ssize(other.unsureTiles) >= other.rules.tileCount();
        return other.merit < (isJunk ? best : leastShareOfBest * best);
    });
    return all;
}

Result<std::vector<Sighting>> findBoards(const QImage& image, const Rules& rules,
                                         const std::stop_token& stop) {
    const Prepared prepared(image);
    const RuleSpec& spec = rules.spec();
    const std::vector<Sighting> all = search(prepared, {spec.size, spec.colors}, stop);
    std::vector<Sighting> fitting;
    std::ranges::copy_if(all, std::back_inserter(fitting), [&](const Sighting& sighting) {
        return sighting.rules.spec().grid == spec.grid && sighting.rules.spec().size == spec.size;
    });
    if (!fitting.empty())
        return fitting;
    const Result<Quad> grid = spec.grid == Grid::Square ? findByEdges(prepared.pixels, rules)
                                                        : Error(Fault::NoGrid, spec.size.text());
    const auto holdsIt = [&](const Sighting& sighting) {
        QPolygonF outline;
        for (const Point corner : scaled(sighting.corners, prepared.scale).corners)
            outline << QPointF(corner.x, corner.y);
        return sighting.rules.area() > rules.area() &&
               outline.containsPoint({grid->at(0.5, 0.5).x, grid->at(0.5, 0.5).y}, Qt::OddEvenFill);
    };
    if (!grid)
        return grid.error();
    if (!all.empty() && holdsIt(all[0]) && all[0].merit > 0.5)
        return Error(Fault::LargerGrid, spec.size.text());
    return std::vector<Sighting>{{rules, scaled(*grid, 1 / prepared.scale)}};
}

TileReading readBoard(const QImage& image, const Sighting& sighting, const Rules& rules,
                      const ReadingOptions& options) {
    const Prepared prepared(image);
    TileReading reading =
        readTiles(prepared.pixels, scaled(sighting.corners, prepared.scale), rules, options);
    for (const int tile : sighting.hasSureEdges ? std::vector<int>() : rules.tiles())
        if (rules.layout().neighbours(tile).size() < rules.layout().outline(tile).size())
            reading.doubtful.set(tile, 1);
    for (const int tile : sighting.unsureTiles)
        if (rules.isTile(tile))
            reading.doubtful.set(tile, 1);
    return reading;
}

} // namespace lightsout
