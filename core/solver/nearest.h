#pragma once

// The fewest tiles that stand between a board and a solvable one.
//
// The invariants' sums over a change are its "syndrome", which is zero exactly when the change can
// be made. So we want the fewest tiles with the same syndrome: decoding, as for a linear code.

#include "core/solver/solver.h"

namespace lightsout {

struct Obstacle {
    /// The values to take off the target, or add to the start, so that the puzzle can be solved.
    Board tiles;
    bool fewest = false; // proven to be the fewest tiles

    int count() const { return static_cast<int>(tiles.nonZeroTiles().size()); }
};

/// Finds the fewest tiles in the way; a stop gives the best so far. They are proven fewest whenever
/// one board in 2^20 or more is solvable, not counting tiles that no press reaches.
Obstacle smallestObstacle(Solver& solver, const Board& change, const std::stop_token& stop = {});

} // namespace lightsout
