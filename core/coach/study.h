#pragma once

#include "core/generate/generator.h"

namespace lightsout {

/// What the lessons show about one set of rules.
struct Study {
    Rules rules{};
    std::vector<Board> quietPatterns{}; // the first few generators
    std::vector<Board> invariants{};    // likewise
    Board singleTiles{};
    HugeCount solutionCount{};
    HugeCount solvableOneIn{};
    std::optional<int> nullity{};
    Board example{};                // presses, to make a board from
    std::optional<Board> brought{}; // by the learner, to be cleared; it may have no solution

    static constexpr std::size_t mostListed = 24;
    static Study of(Solver& solver, Random& random, const std::stop_token& stop = {});
};

/// A board that can be cleared and is not clear yet.
Board randomSolvableBoard(const Rules& rules, Random& random);

/// The nullity of the same rules at another size; that of no equations where no press does
/// anything.
int nullityAt(const Rules& rules, Size size, const std::stop_token& stop = {});

} // namespace lightsout
