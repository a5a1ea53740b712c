#include "core/board/layout.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace lightsout {
namespace {

/// The row or column at this distance; -1 before the first, and `count` after the last.
int lineAt(double distance, int count) {
    return static_cast<int>(std::clamp(std::floor(distance), -1.0, 1.0 * count));
}

} // namespace

std::vector<Spot> Layout::outline(int cell) const {
    const auto [x, y] = centre(cell);
    return {{x - 0.5, y - 0.5}, {x + 0.5, y - 0.5}, {x + 0.5, y + 0.5}, {x - 0.5, y + 0.5}};
}

std::vector<int> Layout::neighbours(int cell) const {
    std::vector<int> cells;
    const auto [x, y] = centre(cell);
    for (const Spot beside : std::array<Spot, 4>{{{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}}})
        if (const std::optional<int> other = cellAt(beside))
            cells.push_back(*other);
    return cells;
}

std::optional<int> Layout::cellAt(Spot spot) const {
    const int column = lineAt(spot.x, grid_.width);
    const int row = lineAt(spot.y, grid_.height);
    return grid_.contains(column, row) ? std::optional(grid_.tileAt(column, row)) : std::nullopt;
}

std::vector<int> Layout::cellsTouching(Spot topLeft, Spot bottomRight) const {
    std::vector<int> cells;
    for (int row = lineAt(topLeft.y, grid_.height); row <= lineAt(bottomRight.y, grid_.height);
         ++row)
        for (int column = lineAt(topLeft.x, grid_.width);
             column <= lineAt(bottomRight.x, grid_.width); ++column)
            if (grid_.contains(column, row))
                cells.push_back(grid_.tileAt(column, row));
    return cells;
}

int Layout::cellTowards(int from, Spot direction,
                        const std::function<bool(int)>& canStandOn) const {
    int best = from;
    double nearest = std::numeric_limits<double>::infinity();
    for (int cell = 0; cell < cellCount(); ++cell) {
        const Spot offset{centre(cell).x - centre(from).x, centre(cell).y - centre(from).y};
        const double ahead = offset.x * direction.x + offset.y * direction.y;
        const double aside = std::abs(offset.x * direction.y - offset.y * direction.x);
        if (ahead > 0 && ahead + 2 * aside < nearest && canStandOn(cell)) {
            best = cell;
            nearest = ahead + 2 * aside;
        }
    }
    return best;
}

} // namespace lightsout
