#pragma once

#include "core/answer/solved_pack.h"
#include "ui/export/sheet.h"

namespace lightsout {

/// One puzzle on a page, and with `hasKey` its solution, picture and message on the next.
void printHandout(Sheet& sheet, const SolvedPuzzle& solved, bool hasKey);

/// What a press changes, where no sentence can say it.
std::optional<Scene> pressDiagram(const Rules& rules);
/// "Lever A · Lever C: twice". Empty where the marks on the board say it well enough.
QString stepsText(const Rules& rules, const Solution& solution);

} // namespace lightsout
