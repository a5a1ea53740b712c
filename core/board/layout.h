#pragma once

// Rules say what a press changes. A layout says where the cells are, and what their outlines, names
// and neighbours are. It is all that painting, the pointer, the keyboard and screen readers see.
// A square grid is worked out when asked and never stored, so the largest costs nothing.

#include "core/board/board.h"

#include <functional>

namespace lightsout {

/// A point, in widths of a cell from the top left of the board.
struct Spot {
    double x = 0;
    double y = 0;

    bool operator==(const Spot&) const = default;
};

/// As people count, from 1.
struct CellName {
    int row = 1;
    int column = 1;

    bool operator==(const CellName&) const = default;
};

/// It has a cell for every position of a Board, holes too.
class Layout {
public:
    Layout() = default;
    explicit Layout(Size grid) : grid_(grid) {}

    /// For what has a meaning only in rows and columns. Nullopt on any other board.
    std::optional<Size> grid() const { return grid_; }

    int cellCount() const { return grid_.area(); }
    /// The bottom right corner of the board.
    Spot extent() const { return {1.0 * grid_.width, 1.0 * grid_.height}; }
    Spot centre(int cell) const { return {grid_.columnOf(cell) + 0.5, grid_.rowOf(cell) + 0.5}; }
    /// Its corners, clockwise.
    std::vector<Spot> outline(int cell) const;
    CellName nameOf(int cell) const { return {grid_.rowOf(cell) + 1, grid_.columnOf(cell) + 1}; }
    /// Those that share a side with it.
    std::vector<int> neighbours(int cell) const;
    int middleCell() const { return grid_.tileAt(grid_.width / 2, grid_.height / 2); }

    std::optional<int> cellAt(Spot spot) const;
    /// In reading order.
    std::vector<int> cellsTouching(Spot topLeft, Spot bottomRight) const;
    /// Where an arrow key leads. It passes over cells that cannot be stood on. Where only those lie
    /// ahead, it takes the nearest on that side, so that no cell is out of reach.
    int cellTowards(int from, Spot direction, const std::function<bool(int)>& canStandOn) const;

    bool operator==(const Layout&) const = default;

private:
    Size grid_;
};

} // namespace lightsout
