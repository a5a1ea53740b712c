#pragma once

// Trimming a win by eye: quiet patterns to lay over the presses, and what each would do to them.

#include "core/play/game.h"
#include "core/solver/solver.h"

namespace lightsout {

/// Every quiet pattern if there are few, and otherwise the first of those that all are sums of.
std::vector<Board> patternsToTrimWith(Solver& solver, const std::stop_token& stop = {});

struct Trim {
    Board adds;  // presses, on each tile
    Board takes; // away

    static Trim of(const Game& game, const Board& pattern);
    /// The moves that lay the pattern over the game's presses.
    std::vector<Move> moves() const;
};

} // namespace lightsout
