#pragma once

#include "ui/modes/play/play_controller.h"

// What Play says about the game in hand.
namespace lightsout {

QString gameTitle(const Source& source);
QString gameSubtitle(const Source& source);

/// Its own tip, or else what its pack is about. Empty if it has neither.
QString tipText(const Source& source);
/// A daily streak, or the end of a pack. Empty if a win here is neither.
QString milestoneText(const PlayController& play, const Progress& progress);
/// The one line above the board: what to do, or what a hint means.
QString guidance(const PlayController& play);
/// The same for someone who cannot see the ring, if it is help or bad news. Otherwise empty.
QString spokenGuidance(const PlayController& play);
/// Why ordered play does not allow a move that free play would. Empty for any other move.
QString refusalText(const Game& game, Move move);
QString shownSolutionText(const Guide& guide);

} // namespace lightsout
