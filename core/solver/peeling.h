#pragma once

// Light chasing for any rules. An equation with one unknown left gives that unknown, if its amount
// has an inverse. When there is no such equation, one unknown becomes a "seed" and is carried along
// as a symbol. What remains for elimination is the seeds against the equations that were not used:
// about W by W for a W by H board, instead of WH by WH.

#include "core/solver/equations.h"

namespace lightsout {

struct Peeling {
    struct Step {
        int equation;
        SparseMatrix::Term unknown;
    };

    std::vector<int> seeds;
    std::vector<Step> steps;
    std::vector<int> leftover; // the equations that no step used
};

Peeling peel(const Equations& equations);
/// A peeling with no steps, which leaves the whole matrix to plain elimination.
Peeling peelNothing(const Equations& equations);

} // namespace lightsout
