#pragma once

#include "core/board/puzzle.h"
#include "ui/export/sheet.h"

// What a pupil needs to start on a sheet of puzzles without a teacher.

namespace lightsout {

/// Whether a puzzle gets an empty grid beside it, in which to count flips.
bool hasRoomToWork(const Puzzle& puzzle);

/// What a lit tile looks like, and what neighbours and par are.
QString legendText(const Puzzle& puzzle, bool hasPar);

/// Solves a small board under a puzzle's rules, press by press. Prints nothing if that would give
/// a secret away, or not be legible.
void printWorkedExample(Sheet& sheet, const Puzzle& puzzle);

} // namespace lightsout
