#pragma once

#include "core/game/source.h"

namespace lightsout {

/// The same puzzle for everyone on this date: gentle on Monday, and hardest on Sunday.
Source dailyPuzzle(Day day);

} // namespace lightsout
