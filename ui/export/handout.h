#pragma once

#include "core/answer/solved_pack.h"
#include "ui/export/sheet.h"

namespace lightsout {

/// One puzzle on a page, and with `hasKey` its solution, picture and message on the next.
void printHandout(Sheet& sheet, const SolvedPuzzle& solved, bool hasKey);

/// "Lever A · Lever C: twice". Empty where the marks on the board say it well enough.
QString stepsText(const Rules& rules, const Solution& solution);

} // namespace lightsout
