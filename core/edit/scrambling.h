#pragma once

// New starts for a designed puzzle, which keep its goal. Where that is a picture or a hidden
// drawing, the start shows as little of it as it can.

#include "core/generate/recipe.h"
#include "core/solver/workbench.h"

namespace lightsout {

Result<Deal> scrambled(const Puzzle& puzzle, int par, Random& random, Workbench& bench);
/// As scrambled(), after dealing new wires that leave one solution.
Result<Deal> rewired(const Puzzle& puzzle, int par, Random& random, Workbench& bench);
/// Deals a start as hard as `puzzle.dealtAs`. With `placesLocks` it becomes a logic puzzle, whose
/// hardest step takes one lamp if it is Easy, and a chain if it is Expert.
Result<Deal> dealtToDifficulty(const Puzzle& puzzle, bool placesLocks, Random& random,
                               Workbench& bench);
/// Whether an edit has left a dealt start behind: it changed what presses do, or what they must do.
bool needsNewStart(const Puzzle& before, const Puzzle& after);
/// The puzzle with a quick start of random presses, which stands in until a proper one is dealt.
Puzzle withStopgapStart(Puzzle puzzle);
bool hasStopgapStart(const Puzzle& puzzle);
bool isLogicDesign(const Puzzle& puzzle);

struct Replacement {
    Puzzle puzzle;
    /// Why no start was found for the puzzle as it was.
    std::optional<Error> refusal;
};
/// Deals a proper start for a stopgap. If there is none, the puzzle stops claiming what it is not:
/// first its locks go, then its difficulty.
Replacement withStopgapReplaced(Puzzle puzzle, bool placesLocks, Random& random, Workbench& bench);

/// Deals starts that rise from Easy. The smaller boards come first, and five or more pictures end
/// on Expert.
Result<std::vector<Puzzle>> risingInDifficulty(std::vector<Puzzle> pictures, Random& random,
                                               Workbench& bench);
/// A rough measure of the work that a puzzle is, to sort a pack by. `depth` is 0 unless it is a
/// logic puzzle.
double effortToSolve(const Rules& rules, int par, int depth);

} // namespace lightsout
