#pragma once

#include "core/solver/solver.h"

namespace lightsout {

struct SequenceVerdict {
    std::optional<Solution> solution{};
    bool isImpossible = false; // proven; with neither, the search ended too soon to tell
};

/// The presses for ordered play, when so many have been made. Up to 25 tiles the verdict is exact,
/// and only a stop or the time ends the search. Beyond that it is as good as the work allows.
SequenceVerdict findSequence(Solver& solver, const Board& start, const Board& target,
                             int pressesMade = 0, const SearchLimits& limits = {});

Solution solutionOfSequence(const Rules& rules, std::vector<int> sequence, bool shortest);

} // namespace lightsout
