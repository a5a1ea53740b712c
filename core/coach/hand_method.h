#pragma once

#include "core/coach/tip.h"
#include "core/game/game.h"

// Tips that teach how to solve a plain board by hand: chase, look up, chase again, and trim.

namespace lightsout {

/// The rules must allow a chase, and the game must be winnable but not at its target.
Tip chaseTip(const Game& game);

/// Leads from the win that the player has gone on from to this better solution.
Tip trimTip(const Game& game, const Board& better);

} // namespace lightsout
