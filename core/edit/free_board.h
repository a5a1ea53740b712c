#pragma once

// Free boards, whose lamps and levers stand wherever they are put, and the wiring of any board.

#include "core/board/puzzle.h"

namespace lightsout {

enum class Arrangement { Rows, Ring, Grid };

/// A free board with no wires yet.
RuleSpec freeBoard(int lamps, int levers, Arrangement arrangement = Arrangement::Rows);
/// Whether any press changes anything. Only a free board can have no wires.
bool isWired(const Rules& rules);
/// The arrangement that a spec's places are most like.
Arrangement arrangementOf(const RuleSpec& spec);
/// Places the lamps and levers of a free board after some have come or gone. A board still as
/// freeBoard() arranged it is arranged afresh; otherwise the new ones go where there is room.
RuleSpec withPlacesForAll(RuleSpec spec, const RuleSpec& before);
RuleSpec withLeverCount(const RuleSpec& spec, int count);

/// Adds a wire, or removes it if it is there. A tile with no wires left cannot be pressed.
RuleSpec withWire(RuleSpec spec, int key, int tile, int amount);
/// Like withWire(), but a lamp that gets its first wire also changes itself, as in most games.
RuleSpec withDraggedWire(const Rules& rules, int from, int to, int amount);

// The puzzle as a free board. The next three edits free it too; their spots are in its layout.

Result<Puzzle> asFree(const Puzzle& puzzle);
Result<Puzzle> withLampAt(const Puzzle& puzzle, Spot spot);
Result<Puzzle> withLeverAt(const Puzzle& puzzle, Spot spot);
Result<Puzzle> withMoved(const Puzzle& puzzle, int position, Spot spot);
/// The puzzle without a tile or lever. On a grid, a tile leaves a hole.
Result<Puzzle> withRemoved(const Puzzle& puzzle, int position);

} // namespace lightsout
