#pragma once

#include "core/play/daily.h"
#include "ui/words/notices.h"

namespace lightsout {

/// A win's stars as text, such as "★★☆".
QString starsText(const Win& win);
/// The presses of a win. Par is left out for a logic puzzle, which has just one solution.
QString pressesOfWinText(Daily daily, const Win& win);

/// Copies a daily's first win, if any, and a square for each day of its week, but not the board.
void copyDailyResult(const Progress& progress, Daily daily, Notices& notices);

} // namespace lightsout
