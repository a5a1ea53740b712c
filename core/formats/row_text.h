#pragma once

// A board as rows of digits, written as they are seen on any grid.

#include "core/board/rules.h"

namespace lightsout {

/// The rows of a board as digits, without the levers.
std::vector<std::string> rowsOf(const Rules& rules, const Board& board);
/// The rows of a board as digits joined by "/", without the levers.
std::string rowsText(const Rules& rules, const Board& board);

struct WrittenRows {
    Board tiles;                // one long row, if the rows were uneven
    std::optional<Grid> grid{}; // the grid that uneven rows belong to
};

/// Reads "110/011" or "01/110/00". Nullopt for anything but digits in the rows of some grid.
std::optional<WrittenRows> parseRows(std::string_view text);

/// The size that RuleSpec takes for tiles of this size on a grid. Nullopt if there is none.
std::optional<Size> sizeOnGrid(Grid grid, Size tiles);

} // namespace lightsout
