#pragma once

#include "ui/modes/play/play_controller.h"

// What Play says about the game in hand.
namespace lightsout {

QString gameTitle(const Source& source);
QString gameSubtitle(const Source& source);
QString nextPackText(const Pack& pack);
/// The one line above the board: what to do, or what a hint means.
QString guidance(const PlayController& play);
QString shownSolutionText(const Guide& guide);

} // namespace lightsout
