#pragma once

// Presses that are proven shortest without any search.
//
// A press raises the sum of the tiles by at most R, all that the widest reach adds. So a board
// whose sum is above (n - 1)R takes at least n presses. That holds for n presses that lie apart, or
// that lose less than R between them to overlaps and narrow reaches.

#include "core/algebra/random.h"
#include "core/board/rules.h"

namespace lightsout {

/// Random presses that are a shortest solution: `count` of them, or fewer if the board fills up.
Board spreadPresses(const Rules& rules, int count, Random& random);

} // namespace lightsout
