#pragma once

// The shortest solution under the line pattern, with any number of colours.
//
// A press changes its whole row and column. So a quiet pattern presses each tile by u(row) +
// v(column), where u and v are its sums along those lines. Once every u is fixed, each column
// chooses its v alone, but for one condition on the sum of them all. That leaves K^rows choices to
// try in place of K^(rows + columns).

#include "core/board/rules.h"
#include "core/solver/budget.h"

namespace lightsout {

/// The work of a line search. Infinite except for lines on a rectangle with no holes or locks.
double lineSearchWork(const Rules& rules);

/// Replaces `presses` by any shorter solution that it sees, on all cores. True if it saw them all.
bool lineSearch(const Rules& rules, Board& presses, Budget& budget);

} // namespace lightsout
