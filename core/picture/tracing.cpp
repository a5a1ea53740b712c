#include "core/picture/tracing.h"

#include <algorithm>
#include <cmath>

namespace lightsout {
namespace {

constexpr double leastContrast = 0.1;

struct Patch {
    double light = 0;
    double opacity = 0;
};

Patch averageOver(const Pixels& pixels, Size grid, int tile) {
    const auto range = [](int index, int count, int length) {
        const int first = index * length / count;
        return std::pair(first, std::max(first + 1, (index + 1) * length / count));
    };
    const auto [left, right] = range(grid.columnOf(tile), grid.width, pixels.size.width);
    const auto [top, bottom] = range(grid.rowOf(tile), grid.height, pixels.size.height);
    Patch sum;
    for (int y = top; y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            sum.light += brightness(pixels.color(x, y)) / 255 * pixels.opacity(x, y);
            sum.opacity += pixels.opacity(x, y);
        }
    }
    return {sum.opacity > 0 ? sum.light / sum.opacity : 0,
            sum.opacity / ((right - left) * (bottom - top))};
}

/// From 0 to 1, with the contrast stretched. A shape of one colour on transparency is lit.
std::vector<double> tones(const Pixels& pixels, Size grid, bool invert) {
    std::vector<Patch> patches;
    double darkest = 1;
    double brightest = 0;
    bool cutOut = false;
    for (int tile = 0; tile < grid.area(); ++tile) {
        const Patch patch = patches.emplace_back(averageOver(pixels, grid, tile));
        if (patch.opacity < 0.5) {
            cutOut = true;
        } else {
            darkest = std::min(darkest, patch.light);
            brightest = std::max(brightest, patch.light);
        }
    }
    const bool flat = brightest - darkest < leastContrast;
    std::vector<double> result;
    for (const Patch patch : patches) {
        const double light = flat ? patch.light : (patch.light - darkest) / (brightest - darkest);
        if (flat && cutOut)
            result.push_back(invert ? 1 - patch.opacity : patch.opacity);
        else
            result.push_back(std::clamp(invert ? 1 - light : light, 0.0, 1.0) * patch.opacity);
    }
    return result;
}

} // namespace

Board trace(const Pixels& pixels, const Rules& rules, const Tracing& tracing) {
    const Size grid = rules.grid();
    const int top = rules.colors() - 1;
    const double middle = std::clamp(tracing.threshold, 0.01, 0.99);
    std::vector<double> levels = tones(pixels, grid, tracing.invert);
    for (double& level : levels)
        level = top * (level < middle ? level / middle : 1 + (level - middle) / (1 - middle)) / 2;

    Board board = rules.blank();
    for (const int tile : rules.tiles()) {
        board.set(tile, std::clamp(static_cast<int>(std::lround(levels[tile])), 0, top));
        if (!tracing.dither)
            continue;
        // Floyd and Steinberg: what rounding lost goes to the tiles that are still to come.
        const double lost = (levels[tile] - board[tile]) / 16;
        for (const auto [right, down, share] :
             {std::array{1, 0, 7}, {-1, 1, 3}, {0, 1, 5}, {1, 1, 1}})
            if (grid.contains(grid.columnOf(tile) + right, grid.rowOf(tile) + down))
                levels[tile + grid.tileAt(right, down)] += lost * share;
    }
    return board;
}

} // namespace lightsout
