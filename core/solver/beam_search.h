#pragma once

// A search for ordered play on boards too large to map. After each press it keeps only the
// positions with the fewest presses left of some solution in free play.

#include "core/solver/budget.h"
#include "core/solver/ordered_play.h"

namespace lightsout {

struct Beam {
    OrderedPlay::Position start;
    std::vector<OrderedPlay::Position> goals;
    std::vector<OrderedPlay::Bits> solutions; // solutions of free play, with a bit for each press
    int width = 1;
    int longest = 0;        // the length of the longest way that is of any use
    bool backwards = false; // search from the goals to the start
};

struct BeamResult {
    std::optional<std::vector<int>> way{};
    bool sawAll = false; // no position was dropped, so a way is shortest, and none means none
};

BeamResult searchBeam(const OrderedPlay& play, const Beam& beam, Budget& budget);

} // namespace lightsout
