#pragma once

#include "core/play/logic_week.h"
#include "core/play/progress.h"
#include "ui/words/wording.h"

namespace lightsout {

QStringList difficultyTexts(); ///< in the order of Difficulty
QString concealmentText(const Puzzle& puzzle, Difficulty difficulty); ///< "2 of 25 tiles show"
QString streakRuleText();

/// A name for the character of a day's logic puzzle, such as "Hexagons".
QString themeTitle(DailyTheme theme);
/// A sentence or two on what to expect of it.
QString themeText(DailyTheme theme);

} // namespace lightsout
