#include "core/copy/tile_key.h"

#include "core/algebra/echelon.h"
#include "core/picture/sampler.h"

namespace lightsout {
namespace {

// As distances between colours.
constexpr double sameLook = 11;
constexpr double otherLook = 17;

constexpr double shareOfContrast = 0.35; // by which a tile may differ from the look of its colour

TileSample commonLook(const std::vector<TileSample>& looks, std::vector<int> tiles,
                      const Board& colors, int color) {
    std::erase_if(tiles, [&](int tile) { return colors[tile] != color; });
    TileSample common;
    for (std::size_t point = 0; point < looks[tiles.front()].size(); ++point)
        common.push_back(medianOf(mapped(tiles, [&](int tile) { return looks[tile][point]; })));
    return common;
}

} // namespace

TileKey TileKey::byColors(const std::vector<TileSample>& looks, const std::vector<int>& tiles,
                          const Board& colors) {
    TileKey key;
    for (int color = 0; color <= colors.highest(); ++color)
        key.common_[color] = commonLook(looks, tiles, colors, color);
    std::vector<double> contrasts(key.common_[0].size(), std::numeric_limits<double>::max());
    for (int point = 0; point < std::ssize(contrasts); ++point)
        for (int color = 1; color <= colors.highest(); ++color)
            for (int other = 0; other < color; ++other)
                contrasts[point] =
                    std::min(contrasts[point],
                             distanceBetween(key.common_[color][point], key.common_[other][point]));
    for (int point = 0; point < std::ssize(contrasts); ++point)
        if (2 * contrasts[point] >= std::ranges::max(contrasts))
            key.tellingPoints_.push_back(point);
    key.contrast_ =
        quantileOf(mapped(key.tellingPoints_, [&](int point) { return contrasts[point]; }), 1, 2);
    return key;
}

TileKey TileKey::byBack(const std::vector<TileSample>& looks, const std::vector<int>& tiles,
                        const Board& colors, int back) {
    TileKey key;
    key.common_[back] = commonLook(looks, tiles, colors, back);
    key.tellingPoints_ = sequence(static_cast<int>(key.common_[back].size()));
    return key;
}

std::optional<int> TileKey::colorOf(int tile, const TileSample& look) const {
    const bool goesByBack = common_.size() == 1;
    for (const auto& [color, common] : common_)
        if (distanceOf(look, common) < (goesByBack ? sameLook : shareOfContrast * contrast_))
            return color;
    if (!goesByBack)
        return std::nullopt;
    const auto& [backColor, back] = *common_.begin();
    const bool isFace = faces_.contains(tile) ? distanceOf(look, faces_.at(tile)) < sameLook
                                              : distanceOf(look, back) > otherLook;
    return isFace ? std::optional(1 - backColor) : std::nullopt;
}

void TileKey::remember(int tile, const TileSample& look, int color) {
    if (!common_.contains(color))
        faces_.emplace(tile, look);
}

std::optional<Color> TileKey::swatchOf(int color) const {
    if (!common_.contains(color))
        return std::nullopt;
    return medianOf(mapped(tellingPoints_, [&](int point) { return common_.at(color)[point]; }));
}

/// The distance that most of the telling points keep within.
double TileKey::distanceOf(const TileSample& first, const TileSample& second) const {
    return quantileOf(
        mapped(tellingPoints_,
               [&](int point) { return distanceBetween(first[point], second[point]); }),
        3, 5);
}

} // namespace lightsout
