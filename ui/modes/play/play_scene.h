#pragma once

#include "ui/modes/play/play_controller.h"

namespace lightsout {

/// What the board shows of a game: its lights, the player's marks, and the help that was asked for.
Scene sceneOf(const PlayController& play, bool countsOpenTiles);

} // namespace lightsout
