#pragma once

#include "core/algebra/random.h"
#include "core/board/puzzle.h"

namespace lightsout::test {

/// A line for each level: its pack, title, technique, par and effort, and "blind" if a chase from
/// some side wins it with no thought.
std::string gradeTable(const Pack& pack);

struct Wish {
    std::string technique; // by name, or "any"
    int par = 1;
    std::optional<int> depth{}; // of the locks to add
    bool rewires = false;
};

/// Starts for the puzzle's rules and goal, the best-looking first. From par 8 up, none falls to a
/// blind chase unless the technique is to chase or to trim.
std::vector<Puzzle> findCandidates(const Puzzle& frame, const Wish& wish, Random& random);

} // namespace lightsout::test
