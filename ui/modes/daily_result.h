#pragma once

#include "core/play/daily.h"
#include "ui/words/notices.h"

namespace lightsout {

/// "★★☆"
QString starsText(const Win& win);

/// Puts the puzzle's first win on the clipboard, if there is one, with a square for each day of
/// that week so far. It says nothing of the board.
void copyDailyResult(const Progress& progress, Daily daily, Notices& notices);

} // namespace lightsout
