#pragma once

// Rules say what a press changes. A layout says where the cells are, and what their outlines, names
// and neighbours are. It is all that painting, the pointer, the keyboard and screen readers see.
// A plain square grid is worked out when asked and never stored, so the largest costs nothing.

#include "core/board/board.h"
#include "core/board/grids.h"

#include <functional>
#include <memory>

namespace lightsout {

/// As people count, from 1. A column is the place in its row, and levers are a last row.
struct CellName {
    int row = 1;
    int column = 1;
    bool operator==(const CellName&) const = default;
};

/// It has a cell for every position of a Board: tiles and holes in reading order, and then levers.
class Layout {
public:
    Layout() = default;
    explicit Layout(Size grid) : size_(grid) {}
    /// Levers stand under the grid, unless `places` gives every cell a centre of its own.
    Layout(Grid grid, Size size, int levers, const std::vector<Spot>& places = {});

    /// For what has a meaning only in rows and columns. Nullopt on any other board.
    std::optional<Size> grid() const { return cells_ ? std::nullopt : std::optional(size_); }
    /// The side of the cube that the cells are the net of, if they are.
    std::optional<int> cubeSide() const;
    /// Of the rows as they are written, without the levers.
    std::vector<int> rowLengths() const;

    int cellCount() const;
    /// The bottom right corner of the board.
    Spot extent() const;
    Spot centre(int cell) const;
    CellShape shape(int cell) const;
    /// Its corners, clockwise.
    std::vector<Spot> outline(int cell) const;
    CellName nameOf(int cell) const;
    std::optional<int> cellNamed(CellName name) const;
    /// Those that share a side with it.
    std::vector<int> neighbours(int cell) const;
    int middleCell() const;
    /// See Mesh. Empty where the cells lie on a rectangle.
    std::span<const Spot> border() const;
    bool isHollow() const { return cells_ && cells_->mesh.isHollow; }

    std::optional<int> cellAt(Spot spot) const;
    /// In reading order.
    std::vector<int> cellsTouching(Spot topLeft, Spot bottomRight) const;
    /// Where an arrow key leads. It passes over cells that cannot be stood on. Where only those lie
    /// ahead, it takes the nearest on that side, so that no cell is out of reach.
    int cellTowards(int from, Spot direction, const std::function<bool(int)>& canStandOn) const;

    bool operator==(const Layout& other) const;

private:
    struct Cells {
        Grid grid;
        Mesh mesh;
        std::vector<int> rowStarts; // and last the number of tiles
        Spot extent{};
        bool isInRows = false; // no cell stands higher than one before it
        bool operator==(const Cells&) const = default;
    };

    bool contains(int cell, Spot spot) const;

    Size size_;
    std::shared_ptr<const Cells> cells_;
};

} // namespace lightsout
