#pragma once

#include "core/copy/game_watch.h"
#include "core/copy/tile_key.h"
#include "core/picture/board_finder.h"

// Finding a board on the screen, as in a screenshot, and then reading that one place again and
// again.

namespace lightsout {

/// A part of the screen. Places on the screen are in its own units, whatever the image's scale.
struct ScreenPart {
    SearchImage image; // its scale is in pixels to a unit
    Point origin;      // where its top left corner is on the screen
};

class BoardEye {
public:
    /// The ring that marks a tile lies this far from its middle, in widths of a cell. Every reading
    /// of a tile keeps inside it.
    static constexpr double ringRadius = 0.44;
    static constexpr double ringWidth = 0.09;

    struct Glance {
        Glimpse glimpse;
        std::vector<TileSample> middles{};   // by tile: inside the ring
        std::vector<TileSample> crossings{}; // by tile: along two lines from edge to edge
    };
    struct Found;

    /// The boards that can be read without doubt, the likeliest first.
    static std::vector<Found> find(const ScreenPart& part, Point pointer,
                                   const std::stop_token& stop = {});
    /// Finds this board again, or one that has taken its place. A part of it that shows past
    /// something which covers the rest is no board.
    std::optional<Found> findAgain(const ScreenPart& part, Point pointer,
                                   const std::stop_token& stop = {}) const;

    /// Reads this board's place afresh, since another game has come to stand on the same grid.
    std::optional<Found> meetAnew(const ScreenPart& part, Point pointer) const;

    /// The parts must all be of one place and size.
    Glance glance(const ScreenPart& part, Point pointer) const;
    /// Takes a glance as how the board looks at rest, and `colors` as what it shows.
    void settleOn(const Glance& glance, const Board& colors);

    std::optional<int> tileAt(Point point) const;
    Point centreOf(int tile) const;
    double pitch() const;
    /// The top left and bottom right of the board, with so many cells of room around it.
    std::pair<Point, Point> bounds(double margin) const;
    const TileKey& key() const { return key_; }

private:
    BoardEye(Rules grid, const Quad& corners) : grid_(std::move(grid)), corners_(corners) {}

    /// With `countsHues`, each hue of a lit tile is a colour of its own.
    static std::optional<Found> meet(const ScreenPart& part, const Sighting& sighting,
                                     Point pointer, bool countsHues = false);
    /// This board as one that has been found again.
    Found foundAgainAs(const Glimpse& glimpse) const;
    bool hasDrawings() const { return drawings_ != TileReading::Drawings::None; }
    bool hasOwnShapes() const { return drawings_ == TileReading::Drawings::Varied; }
    std::vector<TileSample> looksIn(const ScreenPart& part, const std::vector<Spot>& offsets) const;
    bool isCovered(const Glance& glance) const;
    bool isRedrawn(const Glance& glance) const;
    bool hasOtherDrawings(const ScreenPart& part, const Sighting& sighting) const;
    std::vector<int> keptTiles(const Glance& glance) const;
    bool hasMoved(const Glance& glance, const ScreenPart& part) const;
    std::optional<Point> shiftIn(const ScreenPart& part, const std::vector<int>& tiles) const;
    bool hasPitchOf(const BoardEye& other) const;
    bool showsPartOfItself(const BoardEye& seen, const Board& colors) const;

    Rules grid_;
    Quad corners_; // on the screen
    TileReading::Drawings drawings_ = TileReading::Drawings::None;
    TileKey key_;
    /// Whether lit tiles have several hues, which are taken to mean the same. If one goes straight
    /// from a hue to another, it is in doubt, and the board is met anew with its hues counted.
    bool isAnyHueLit_ = false;
    Board colorsAtRest_;
    std::vector<TileSample> crossingsAtRest_;
    bool hasRestedHere_ = false; // since it was last found
};

struct BoardEye::Found {
    BoardEye eye;
    FoundBoard board;
};

} // namespace lightsout
