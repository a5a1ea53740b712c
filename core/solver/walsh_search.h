#pragma once

// Trying every two-colour solution: the greatest score of walsh_blocks.h is the shortest.

#include "core/algebra/rows.h"
#include "core/solver/budget.h"

namespace lightsout {

bool suitsWalshSearch(int dimension, int tiles);
double walshSearchWork(int dimension, int tiles);

/// Replaces `presses` by the shortest solution that it sees, on all cores. True if it saw them all.
bool walshSearch(const std::vector<BitRow>& basis, BitRow& presses, Budget& budget);

} // namespace lightsout
