#pragma once

#include "core/answer/solved_pack.h"
#include "ui/export/sheet.h"

namespace lightsout {

/// Prints a puzzle on one page, and with `hasKey` its solution, picture and message on the next.
void printHandout(Sheet& sheet, const SolvedPuzzle& solved, bool hasKey);

/// A solution as text: "Lever A · Lever C: twice". Empty where marks on the board are enough.
QString stepsText(const Rules& rules, const Solution& solution);

/// Says that a key's solution is not the only one. Empty if it is.
QString otherSolutionsText(const SolvedPuzzle& solved);

} // namespace lightsout
