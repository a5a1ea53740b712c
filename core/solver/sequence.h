#pragma once

#include "core/solver/solver.h"

namespace lightsout {

struct SequenceVerdict {
    std::optional<Solution> solution{};
    bool isImpossible = false; // proven; if false with no solution, the search ended too soon
};

/// The presses for ordered play after `pressesMade`. Up to 25 tiles the verdict is exact, and only
/// a stop or the time ends the search. Beyond that it is as good as the work allows.
SequenceVerdict findSequence(Solver& solver, const Board& start, const Board& target,
                             int pressesMade = 0, const SearchLimits& limits = {});

Solution solutionOfSequence(const Rules& rules, std::vector<int> sequence, bool shortest);

} // namespace lightsout
