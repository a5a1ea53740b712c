// The half of BoardEye that finds a board and first reads it.

#include "core/algebra/echelon.h"
#include "core/board/limits.h"
#include "core/copy/board_eye.h"
#include "core/picture/board_growth.h"
#include "core/picture/perspective.h"
#include "core/picture/sampler.h"

namespace lightsout {
namespace {

Quad shifted(Quad corners, Point shift) {
    for (Point& corner : corners.corners)
        corner = corner + shift;
    return corners;
}

std::vector<Sighting> boardsIn(const ScreenPart& part, int colors, const std::stop_token& stop) {
    return mapped(findBoards(part.image, colors, stop),
                  [&](const Sighting& sighting) { return grownByLikeness(part.image, sighting); });
}

bool isClear(const Glimpse& glimpse) {
    return std::ranges::all_of(glimpse.doubtful.nonZeroTiles(),
                               [&](int tile) { return tile == glimpse.pointer; });
}

} // namespace

std::vector<BoardEye::Found> BoardEye::find(const ScreenPart& part, Point pointer,
                                            const std::stop_token& stop) {
    std::vector<Found> boards;
    for (const Sighting& sighting : boardsIn(part, 2, stop))
        if (std::optional<Found> found = meet(part, sighting, pointer))
            boards.push_back(std::move(*found));
    return boards;
}

std::optional<BoardEye::Found> BoardEye::findAgain(const ScreenPart& part, Point pointer,
                                                   const std::stop_token& stop) const {
    if (const std::optional<Point> shift = shiftIn(part, grid_.tiles())) {
        BoardEye moved = *this;
        moved.corners_ = shifted(corners_, *shift);
        moved.hasRestedHere_ = false;
        const Glimpse glimpse = moved.glance(part, pointer).glimpse;
        if (isClear(glimpse) && !glimpse.isDisturbed &&
            difference(glimpse.colors, colorsAtRest_, grid_.colors()).nonZeroTiles().size() <=
                glimpse.doubtful.nonZeroTiles().size())
            return moved.foundAgainAs(glimpse);
    }
    std::optional<Found> successor;
    for (const Sighting& sighting : boardsIn(part, grid_.colors(), stop)) {
        BoardEye same = *this;
        same.grid_ = withColors(sighting.rules, grid_.colors());
        same.corners_ = shifted(sighting.corners, part.origin);
        same.hasRestedHere_ = false;
        const bool isSameGrid = same.grid_ == grid_;
        if (!isSameGrid)
            same.key_.forgetFaces();
        if (!isSameGrid || !hasPitchOf(same)) // a thin line does not grow with its window
            same.crossingsAtRest_.clear();
        const auto [glimpse, middles, crossings] = same.glance(part, pointer);
        if (same.crossingsAtRest_.empty())
            same.crossingsAtRest_ = crossings;
        if (isSameGrid && isClear(glimpse) && glimpse.isDisturbed) // a part of it is covered
            continue;
        if (isSameGrid && isClear(glimpse) && !sighting.goesOn && !hasOtherDrawings(part, sighting))
            return same.foundAgainAs(glimpse);
        const bool isInItsPlace =
            tileAt(same.corners_.at(0.5, 0.5)) || same.tileAt(corners_.at(0.5, 0.5));
        if (!successor && isInItsPlace && !showsPartOfItself(same, glimpse.colors))
            successor = meet(part, sighting, pointer, isAnyHueLit_);
    }
    return successor;
}

std::optional<BoardEye::Found> BoardEye::meetAnew(const ScreenPart& part, Point pointer) const {
    return meet(part, {grid_, shifted(corners_, part.origin * -1)}, pointer);
}

BoardEye::Found BoardEye::foundAgainAs(const Glimpse& glimpse) const {
    return {
        *this,
        {.grid = grid_, .glimpse = glimpse, .isSameGame = true, .hasOwnShapes = hasOwnShapes()}};
}

std::optional<BoardEye::Found> BoardEye::meet(const ScreenPart& part, const Sighting& sighting,
                                              Point pointer, bool countsHues) {
    BoardEye eye(withColors(sighting.rules, 2), shifted(sighting.corners, part.origin));
    TileReading reading = readBoard(part.image, sighting, eye.grid_, {LitTiles::StandingOut});
    // A small board has little merit on a large screen, but Flip's drawings leave no doubt that it
    // is one.
    if (reading.drawings != TileReading::Drawings::None &&
        std::ssize(sighting.unsureTiles) == eye.grid_.area())
        return meet(part, {sighting.rules, sighting.corners, sighting.hasSureEdges}, pointer);
    if ((reading.palette.empty() || (countsHues && reading.isAnyColorLit)) &&
        reading.colorsSeen > 2) {
        eye.grid_ = withColors(eye.grid_, std::min(reading.colorsSeen, limits::mostColors));
        reading = readBoard(part.image, sighting, eye.grid_, {LitTiles::StandingOut});
    }
    const std::vector<int> tiles = eye.grid_.tiles();
    const auto shows = [&](int color) {
        return std::ranges::any_of(tiles, [&](int tile) { return reading.board[tile] == color; });
    };
    const bool areAllAlike = reading.colorsSeen == 1;
    eye.isAnyHueLit_ = reading.isAnyColorLit && !reading.isPicture && eye.grid_.colors() == 2;
    const bool goesByBack = areAllAlike || reading.isPicture || eye.isAnyHueLit_;
    const int back = areAllAlike ? reading.board.highest() : 0;
    if (!isClear({.colors = reading.board,
                  .doubtful = reading.doubtful,
                  .pointer = eye.tileAt(pointer)}) ||
        !eye.grid_.fitsWindow() ||
        !(goesByBack ? shows(back) : std::ranges::all_of(sequence(eye.grid_.colors()), shows)))
        return std::nullopt;

    const std::vector<TileSample> looks = eye.glance(part, pointer).middles;
    eye.key_ = goesByBack ? TileKey::byBack(looks, tiles, reading.board, back)
                          : TileKey::byColors(looks, tiles, reading.board);

    eye.drawings_ = reading.drawings;
    const auto [glimpse, middles, crossings] = eye.glance(part, pointer);
    eye.crossingsAtRest_ = crossings;
    eye.colorsAtRest_ = glimpse.colors;
    if (!isClear(glimpse))
        return std::nullopt;
    // A picture is won when all of it shows, and Flip, whose tiles have drawings, when all is
    // bright. Nobody asks about a board that is won, so tiles that are all alike are all to be
    // changed.
    const bool isWonWhenLit = areAllAlike || reading.isPicture || eye.hasDrawings();
    return Found{eye,
                 {.grid = eye.grid_,
                  .glimpse = glimpse,
                  .likelyWinner = isWonWhenLit ? 1 : 0,
                  .hasOwnShapes = eye.hasOwnShapes()}};
}

bool BoardEye::hasOtherDrawings(const ScreenPart& part, const Sighting& sighting) const {
    if (!hasDrawings())
        return false;
    const TileReading::Drawings seen = readBoard(part.image, sighting, grid_, {}).drawings;
    return seen != TileReading::Drawings::None && seen != drawings_;
}

bool BoardEye::hasPitchOf(const BoardEye& other) const {
    return std::abs(other.pitch() / pitch() - 1) < 0.1;
}

bool BoardEye::showsPartOfItself(const BoardEye& seen, const Board& colors) const {
    int agreeing = 0;
    for (const int tile : seen.grid_.tiles())
        if (const std::optional<int> own = tileAt(seen.centreOf(tile)))
            agreeing += colorsAtRest_[*own] == colors[tile] ? 1 : 0;
    return hasPitchOf(seen) && seen.grid_.tileCount() < grid_.tileCount() &&
           3 * agreeing >= 2 * seen.grid_.tileCount();
}

} // namespace lightsout
