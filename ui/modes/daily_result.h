#pragma once

#include "core/game/progress.h"
#include "ui/words/notices.h"

namespace lightsout {

/// Puts that day's first win on the clipboard as text, if there is one.
void copyDailyResult(const Progress& progress, Day day, Notices& notices);

} // namespace lightsout
