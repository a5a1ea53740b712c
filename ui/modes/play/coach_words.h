#pragma once

#include "core/answer/guide.h"
#include "core/coach/coach.h"

#include <QString>

// What hints and nudges say.

namespace lightsout {

QString hintText(const Tip& tip, const Game& game, const Guide& guide);
QString nudgeText(const Coaching& coaching, Rung rung, const Game& game);
/// For the button that leads to this rung.
QString nudgeButtonText(Rung next);

} // namespace lightsout
