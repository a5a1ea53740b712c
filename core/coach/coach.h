#pragma once

#include "core/coach/tip.h"
#include "core/coach/track.h"
#include "core/play/game.h"

// What the two kinds of help say. A hint gives a press at once. Nudges give the same kind of tip a
// rung at a time, and choose it for what it teaches.

namespace lightsout {

struct Coaching {
    Tip tip;
    std::optional<Track> track{}; // of a nudge, if anything stands
};

enum class Rung { Track, Where, Why, Tile };

/// Always one of the presses of `way`, which wins from where the game stands.
Coaching hintFor(const Game& game, const Board& way, const std::stop_token& stop = {});

/// The game must not be won, and if it is being trimmed, `shortest` must be shorter than its win.
Coaching nudgeFor(const Game& game, const Shortest& shortest, const std::stop_token& stop = {});

/// For ordered play, where a hint and a nudge lead to the same press: the first of the sequence.
Coaching coachInOrder(const Game& game, const std::vector<int>& sequence, bool isHint);

/// How far so many nudges have come, from 1. Rungs with nothing to say are passed over.
Rung rungAfter(int nudges, const Coaching& coaching);

} // namespace lightsout
