#include "core/copy/board_eye.h"

#include "core/algebra/echelon.h"
#include "core/picture/landmarks.h"
#include "core/picture/perspective.h"
#include "core/picture/sampler.h"
#include "core/picture/tile_look.h"

#include <numbers>

namespace lightsout {
namespace {

// As distances between colours.

constexpr double movedEdge = 24;
constexpr double noEdge = 7;

constexpr double drawingRadius = 0.3; // in cells

/// Points on three circles. Most lie well out, since games draw their marks in the middle.
std::vector<Spot> middleOffsets() {
    std::vector<Spot> offsets;
    for (const auto& [radius, count] : {std::pair{0.12, 6}, {0.25, 14}, {0.31, 16}})
        for (int index = 0; index < count; ++index)
            offsets.push_back({radius * std::cos(2 * std::numbers::pi * index / count),
                               radius * std::sin(2 * std::numbers::pi * index / count)});
    return offsets;
}

constexpr int pointsOnALine = 65;

/// The points of a line across a cell, and then those of a line down it.
std::vector<Spot> crossingOffsets() {
    std::vector<Spot> offsets;
    for (const bool isAcross : {true, false})
        for (int index = 0; index < pointsOnALine; ++index) {
            const double along = 1.06 * (1.0 * index / (pointsOnALine - 1) - 0.5);
            offsets.push_back(isAcross ? Spot{along, 0.13} : Spot{0.13, along});
        }
    return offsets;
}

/// How much the colour varies at one of the four ends of a cell's crossings.
double edgeAt(const TileSample& crossing, int end) {
    constexpr int length = 12;
    const auto points = std::span(crossing).subspan(
        end / 2 * pointsOnALine + end % 2 * (pointsOnALine - length), length);
    return std::ranges::max(
        mapped(points, [&](const Color& color) { return distanceBetween(color, points.front()); }));
}

} // namespace

BoardEye::Glance BoardEye::glance(const ScreenPart& part, Point pointer) const {
    Glance glance{{.colors = grid_.blank(), .doubtful = grid_.blank(), .pointer = tileAt(pointer)},
                  looksIn(part, middleOffsets()),
                  looksIn(part, crossingOffsets())};
    for (const int tile : grid_.tiles()) {
        const std::optional<int> color = key_.colorOf(tile, glance.middles[tile]);
        glance.glimpse.colors.set(tile, color.value_or(0));
        glance.glimpse.doubtful.set(tile, color ? 0 : 1);
    }
    glance.glimpse.isDisturbed = isCovered(glance) || (hasRestedHere_ && hasMoved(glance, part));
    glance.glimpse.isRedrawn = hasDrawings() && hasRestedHere_ && isRedrawn(glance);
    return glance;
}

void BoardEye::settleOn(const Glance& glance, const Board& colors) {
    colorsAtRest_ = colors;
    crossingsAtRest_ = glance.crossings;
    hasRestedHere_ = true;
    for (const int tile : grid_.tiles()) {
        if (isAnyHueLit_ && colors[tile] == 0)
            key_.forgetFaceOf(tile);
        else if (tile != glance.glimpse.pointer)
            key_.remember(tile, glance.middles[tile], colors[tile]);
    }
}

std::vector<TileSample> BoardEye::looksIn(const ScreenPart& part,
                                          const std::vector<Spot>& offsets) const {
    // On a large tile each point stands for several pixels, lest a thin line fall between two
    // points.
    const double size = pitch() * part.image.scale;
    const int spread = std::max(1, static_cast<int>(std::lround(size / pointsOnALine)));
    std::vector<TileSample> looks(grid_.area());
    for (const int tile : grid_.tiles()) {
        const Point first =
            (centreOf(tile) - part.origin) * part.image.scale - Point{0.5, 0.5} * (spread - 1);
        looks[tile] = mapped(offsets, [&](Spot offset) {
            Color mean{};
            for (int step = 0; step < spread; ++step) {
                const Color color =
                    nearestColor(part.image.pixels,
                                 first + Point{offset.x, offset.y} * size + Point{1, 1} * step);
                for (std::size_t channel = 0; channel < mean.size(); ++channel)
                    mean[channel] += color[channel] / spread;
            }
            return mean;
        });
    }
    return looks;
}

/// A plain window of a tile's own colour shows only by the edges that it wipes out. A board with no
/// lines between its tiles loses edges at every press, so there this cannot be told.
bool BoardEye::isCovered(const Glance& glance) const {
    constexpr int leastWiped = 3;
    int edges = 0;
    int wiped = 0;
    for (const int tile : crossingsAtRest_.empty() ? std::vector<int>() : grid_.tiles()) {
        for (int end = 0; end < 4; ++end) {
            const double before = edgeAt(crossingsAtRest_[tile], end);
            edges += before > noEdge ? 1 : 0;
            wiped += before > movedEdge && edgeAt(glance.crossings[tile], end) < noEdge ? 1 : 0;
        }
    }
    const bool hasLines = edges > 0.9 * 4 * grid_.tileCount();
    return hasLines && wiped >= leastWiped;
}

/// A board that has moved by a pixel differs in the middle of its tiles too, but then also at the
/// edges of every one. Flip's keyboard cursor redraws two tiles, which must not count.
bool BoardEye::isRedrawn(const Glance& glance) const {
    const std::vector<Spot> offsets = crossingOffsets();
    const std::vector<int> kept = keptTiles(glance);
    const auto countAltered = [&](double nearest, double furthest) {
        return std::ranges::count_if(kept, [&](int tile) {
            return std::ranges::any_of(sequence(2 * pointsOnALine), [&](int point) {
                const double reach =
                    std::max(std::abs(offsets[point].x), std::abs(offsets[point].y));
                return reach >= nearest && reach < furthest &&
                       distanceBetween(crossingsAtRest_[tile][point],
                                       glance.crossings[tile][point]) >= movedEdge;
            });
        });
    };
    const auto redrawn = countAltered(0, drawingRadius);
    return redrawn >= 2 && 4 * redrawn >= std::ssize(kept) &&
           countAltered(drawingRadius, 0.5) < std::ssize(kept);
}

/// The tiles whose colour is as it was at rest.
std::vector<int> BoardEye::keptTiles(const Glance& glance) const {
    std::vector<int> kept = grid_.tiles();
    std::erase_if(kept,
                  [&](int tile) { return glance.glimpse.colors[tile] != colorsAtRest_[tile]; });
    return kept;
}

/// A window that moves alters the edges of nearly every tile. So may the glow of a press on a small
/// board, which is why the shift is then measured.
bool BoardEye::hasMoved(const Glance& glance, const ScreenPart& part) const {
    constexpr double leastShift = 0.04; // in cells
    const std::vector<int> kept = keptTiles(glance);
    const auto altered = std::ranges::count_if(kept, [&](int tile) {
        return !std::ranges::equal(crossingsAtRest_[tile], glance.crossings[tile],
                                   [](const Color& before, const Color& now) {
                                       return distanceBetween(before, now) < movedEdge;
                                   });
    });
    if (kept.size() < 4 || 2 * altered <= std::ssize(kept))
        return false;
    const std::optional<Point> shift = shiftIn(part, kept);
    return shift && lengthOf(*shift) > leastShift * pitch();
}

/// How far these tiles have moved, if they still look as they did at rest.
std::optional<Point> BoardEye::shiftIn(const ScreenPart& part,
                                       const std::vector<int>& tiles) const {
    if (crossingsAtRest_.empty())
        return std::nullopt;
    const std::vector<Spot> offsets = crossingOffsets();
    const double scale = part.image.scale;
    std::vector<Landmark> marks;
    for (const int tile : tiles) {
        const Point centre = centreOf(tile) - part.origin;

        for (std::size_t index = 0; index < offsets.size(); ++index)
            marks.push_back({(centre + Point{offsets[index].x, offsets[index].y} * pitch()) * scale,
                             crossingsAtRest_[tile][index]});
    }
    const std::optional<Point> shift = shiftOfLandmarks(part.image.pixels, marks, pitch() * scale);
    return shift ? std::optional(*shift * (1 / scale)) : std::nullopt;
}

std::optional<int> BoardEye::tileAt(Point point) const {
    const auto offsetOf = [&](int tile) {
        const Point offset = point - centreOf(tile);
        return std::max(std::abs(offset.x), std::abs(offset.y));
    };
    const int nearest = std::ranges::min(grid_.tiles(), {}, offsetOf);
    return offsetOf(nearest) <= pitch() / 2 ? std::optional(nearest) : std::nullopt;
}

Point BoardEye::centreOf(int tile) const {
    return pointIn(corners_, grid_.layout(), grid_.layout().centre(tile));
}

double BoardEye::pitch() const {
    const Spot extent = grid_.layout().extent();
    return std::min(lengthOf(corners_.at(1, 0.5) - corners_.at(0, 0.5)) / extent.x,
                    lengthOf(corners_.at(0.5, 1) - corners_.at(0.5, 0)) / extent.y);
}

std::pair<Point, Point> BoardEye::bounds(double margin) const {
    const auto [left, right] = std::ranges::minmax(mapped(corners_.corners, &Point::x));
    const auto [top, bottom] = std::ranges::minmax(mapped(corners_.corners, &Point::y));
    const Point room = Point{margin, margin} * pitch();
    return {Point{left, top} - room, Point{right, bottom} + room};
}

} // namespace lightsout
