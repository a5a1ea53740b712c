#pragma once

// Free boards, whose lamps and levers stand wherever they are put, and what wiring does to any
// board.

#include "core/board/puzzle.h"

namespace lightsout {

enum class Arrangement { Rows, Ring, Grid };

/// With no wires yet.
RuleSpec freeBoard(int lamps, int levers, Arrangement arrangement = Arrangement::Rows);
/// Whether any press changes anything. Only a free board can be without.
bool isWired(const Rules& rules);
/// The one that these rules are most like.
Arrangement arrangementOf(const RuleSpec& spec);
/// After lamps or levers have come or gone from a free board. If it was still as freeBoard()
/// arranged it, it is arranged afresh; otherwise what is new goes where there is room.
RuleSpec withPlacesForAll(RuleSpec spec, const RuleSpec& before);
RuleSpec withLeverCount(const RuleSpec& spec, int count);

/// The same wire again takes it away, and a tile with no wires left cannot be pressed.
RuleSpec withWire(RuleSpec spec, int key, int tile, int amount);
/// The same, but a lamp that gets its first wire also changes itself, as it does in most games.
RuleSpec withDraggedWire(const Rules& rules, int from, int to, int amount);

// A spot is one of the puzzle's layout. Each of these but the last makes the board a free one.

Result<Puzzle> asFree(const Puzzle& puzzle);
Result<Puzzle> withLampAt(const Puzzle& puzzle, Spot spot);
Result<Puzzle> withLeverAt(const Puzzle& puzzle, Spot spot);
Result<Puzzle> withMoved(const Puzzle& puzzle, int position, Spot spot);
/// On a grid, a tile leaves a hole.
Result<Puzzle> withRemoved(const Puzzle& puzzle, int position);

} // namespace lightsout
