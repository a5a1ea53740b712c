#pragma once

#include "core/answer/guide.h"
#include "core/coach/coach.h"
#include "core/coach/crux.h"

#include <QString>

namespace lightsout {

/// `guide` is the way that the hint is on, or null if the hint follows the nudges.
QString hintText(const Tip& tip, const Game& game, const Guide* guide);
/// Why the hardest step of a puzzle is forced.
QString cruxText(const Crux& crux, const Puzzle& puzzle);
QString nudgeText(const Coaching& coaching, Rung rung, const Game& game);

} // namespace lightsout
