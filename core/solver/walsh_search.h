#pragma once

// The length of every two-colour solution at once.
//
// Solution c flips tile t of the start when c and the tile's column in the basis share an odd
// number of ones. Count an unpressed tile as +1 and a pressed one as -1, and add the counts up by
// column. The Walsh-Hadamard transform of those sums holds, at c, the unpressed less the pressed
// tiles of solution c. Its greatest entry is the shortest solution.

#include "core/algebra/rows.h"
#include "core/solver/budget.h"

namespace lightsout {

/// Whether the transform can take a basis of this shape.
bool suitsWalshSearch(int dimension, int tiles);
double walshSearchWork(int dimension, int tiles);

/// Replaces `presses` by the shortest solution that it sees, on all cores. True if it saw them all.
bool walshSearch(const std::vector<BitRow>& basis, BitRow& presses, Budget& budget);

} // namespace lightsout
