#pragma once

// Carrying boards and rules over when tiles change their positions.

#include "core/board/puzzle.h"

namespace lightsout {

/// Where each tile goes, or nullopt if it falls off the board.
using Movement = std::function<std::optional<int>(int)>;

/// The movement that keeps each tile's row and place in the row, if the other board has them.
Movement keepPlaces(const Layout& from, const Layout& to);

Board moved(const Board& board, Board onto, const Movement& move);
/// The spec with its holes, locks, links, names and places moved. Levers stay.
RuleSpec moved(RuleSpec spec, Size newSize, const Movement& move);

} // namespace lightsout
