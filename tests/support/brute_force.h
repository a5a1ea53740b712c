#pragma once

#include "core/board/rules.h"

namespace lightsout::test {

/// Tries every way to press, with no algebra at all.
class BruteForce {
public:
    explicit BruteForce(const Rules& rules);

    struct Outcome {
        int solutions = 0;
        int shortest = 0;
    };

    /// Every change that presses can make, by its digits.
    const std::map<std::string, Outcome>& reachable() const { return reachable_; }
    std::optional<Outcome> outcome(const Board& change) const;
    /// The fewest tiles in which a reachable change differs from this one.
    int distance(const Board& change) const;

private:
    std::map<std::string, Outcome> reachable_;
};

/// Whether no press alters the weighted sum, and the change does.
bool provesImpossible(const Rules& rules, const Board& witness, const Board& change);

} // namespace lightsout::test
