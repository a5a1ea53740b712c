#pragma once

#include "core/solver/solver.h"

namespace lightsout {

/// A proven bound: no solvable board needs more presses than this. It is exact on tiny boards.
int parBound(Solver& solver, const std::stop_token& stop = {});

} // namespace lightsout
