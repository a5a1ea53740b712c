#pragma once

// Help in a level keeps to the idea that the level is about, so that it agrees with the tip.

#include "core/coach/coach.h"

namespace lightsout {

/// As nudgeFor(), but it speaks of a chase down only where the level calls for one.
Coaching nudgeInLevel(const Game& game, const Shortest& shortest, const std::stop_token& stop = {});

/// Where a level needs the chase table, that comes free once only the bottom row is left.
std::optional<Tip::Lookup> freeLookupInLevel(const Game& game);

} // namespace lightsout
