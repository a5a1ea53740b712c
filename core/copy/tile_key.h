#pragma once

#include "core/picture/pixels.h"

#include <map>

// Telling a tile's colour by how it looks, once a first reading has said what each look means.
//
// A game on a screen draws like tiles alike, so a tile is compared point by point with the common
// look of each colour. Only most points need agree, which lets a mark or a pointer lie on it. A
// picture has no common look, and nor has a colour that has not shown yet. There the key knows only
// the back of the tiles, and any other look is their other side.

namespace lightsout {

/// The colours at the same few points of any tile.
using TileSample = std::vector<Color>;

class TileKey {
public:
    /// `looks` are by tile, and `colors` says what each of `tiles` shows. Every colour must occur.
    static TileKey byColors(const std::vector<TileSample>& looks, const std::vector<int>& tiles,
                            const Board& colors);
    /// The same for two colours, of which only `back` need occur.
    static TileKey byBack(const std::vector<TileSample>& looks, const std::vector<int>& tiles,
                          const Board& colors, int back);

    /// Nullopt if the look is in doubt.
    std::optional<int> colorOf(int tile, const TileSample& look) const;
    /// Notes how a tile's other side looks. A third look is then in doubt: the tile is covered, or
    /// the game has more colours.
    void remember(int tile, const TileSample& look, int color);
    void forgetFaceOf(int tile) { faces_.erase(tile); }
    void forgetFaces() { faces_.clear(); }
    /// Nullopt for the side that is not the back.
    std::optional<Color> swatchOf(int color) const;

private:
    double distanceOf(const TileSample& first, const TileSample& second) const;

    std::map<int, TileSample> common_; // by colour
    std::vector<int> tellingPoints_;   // where the colours differ most
    double contrast_ = 0;              // between the two colours that are most alike
    std::map<int, TileSample> faces_;  // by tile
};

} // namespace lightsout
