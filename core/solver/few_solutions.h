#pragma once

// A huge two-colour board with few solutions is best served by trying them all, at a bit for each
// tile. Regions and information sets need several numbers for each tile, which is gigabytes.

#include "core/solver/solution_space.h"

namespace lightsout {

/// Whether to try every solution. Never for a board that can be generated, since seeds rest on the
/// count of work that the other search makes.
bool suitsFewSolutions(const std::vector<Board>& quietPatterns, int colors);

std::unique_ptr<SolutionSpace> makeFewSolutions(const std::vector<Board>& quietPatterns);

} // namespace lightsout
