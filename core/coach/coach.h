#pragma once

#include "core/coach/tip.h"
#include "core/coach/track.h"
#include "core/play/game.h"

// What the two kinds of help say. A hint gives a press at once. Nudges give the same kind of tip a
// rung at a time, and choose it for what it teaches.

namespace lightsout {

struct Coaching {
    Tip tip;
    std::optional<Track> track{}; // for a nudge, once anything is pressed, crossed out or tagged
};

enum class Rung { Track, Where, Why, Tile };

/// A hint, which is always one of the presses of `way`. That must win from the present position.
Coaching hintFor(const Game& game, const Board& way, const std::stop_token& stop = {});

/// A nudge for a game that is not won. While trimming, `shortest` must be shorter than the win.
Coaching nudgeFor(const Game& game, const Shortest& shortest, const std::stop_token& stop = {});

/// A hint or a nudge in ordered play, where both lead to the first press of the sequence.
Coaching coachInOrder(const Game& game, const std::vector<int>& sequence, bool isHint);

/// The rung reached after `nudges` nudges, from 1. Rungs with nothing to say are skipped.
Rung rungAfter(int nudges, const Coaching& coaching);

} // namespace lightsout
