#pragma once

// The fewest tiles that stand between a board and a solvable one.
//
// The invariants' sums over a change are its "syndrome", which is zero exactly when the change can
// be made. So we want the fewest tiles with the same syndrome: decoding, as for a linear code.

#include "core/solver/solver.h"

namespace lightsout {

struct Obstacle {
    /// Take this off the target, or add it to the start, and the puzzle can be solved.
    Board tiles;
    bool fewest = false; // proven

    int count() const { return static_cast<int>(tiles.nonZeroTiles().size()); }
};

/// Proven whenever one board in 2^20 or more is solvable, not counting tiles that no press reaches.
/// A stop gives the best so far.
Obstacle smallestObstacle(Solver& solver, const Board& change, const std::stop_token& stop = {});

} // namespace lightsout
