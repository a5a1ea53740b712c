#pragma once

// The inner loop of the class search. Each entry of one class, a visitor, meets the few lightest of
// the other class of its pair, the partners. The two decide how the other pair is pressed, which
// is then counted.

#include "core/solver/class_table.h"
#include "core/solver/pattern_sums.h"

#include <optional>

namespace lightsout {

/// One class of a pair. Its numbers hold first the patterns that only it sees, then those that both
/// see, and last, beyond its table, those that neither sees.
struct PairSide {
    const ClassTable& table;
    int ownBits;
    PatternSums rest; // what a number does to the other pair, from no presses
};

/// The two classes outside a pair, one after the other in words.
struct OtherPair {
    BitRow start;
    int firstWords; // how many words the first class takes
    int lightestSecond;
};

struct Sweep {
    const PairSide& visitors;
    const PairSide& partners;
    const OtherPair& other;
    int sharedBits;
    int freeBits;
    Weights together; // the weights of a visitor and a partner added up
    Weights ofVisitors;
    int heaviestPartner;
};

struct Meeting {
    int length;
    std::uint64_t visitor;
    std::uint64_t partner; // the partner's own bits alone

    /// Ties go to the lowest numbers, so the result does not depend on which thread came first.
    auto operator<=>(const Meeting&) const = default;
};

struct SweepResult {
    bool isWhole = false;
    std::optional<Meeting> shortest{};
};

/// Looks for a solution shorter than `length`, on all cores, and counts this much work for it.
SweepResult run(const Sweep& sweep, int length, double work, Budget& budget);

} // namespace lightsout
