#pragma once

#include "core/answer/guide.h"
#include "core/coach/coach.h"

#include <QString>

namespace lightsout {

QString hintText(const Tip& tip, const Game& game, const Guide& guide);
QString nudgeText(const Coaching& coaching, Rung rung, const Game& game);

} // namespace lightsout
