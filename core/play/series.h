#pragma once

#include "core/generate/recipe.h"

namespace lightsout {

/// A number that climbs evenly through a series.
struct Rise {
    int first = 1;
    int last = 1;

    int at(int index, int count) const;
};

struct Series {
    Recipe recipe{};
    int count = 1;
    std::optional<Rise> par{};   ///< overrides the recipe's par or difficulty
    std::optional<Rise> depth{}; ///< makes logic puzzles
};

/// Deals a series in which no two puzzles are the same, nor the same as one that is `taken`. As
/// long as there are enough to choose from, none is another turned or mirrored either.
Result<std::vector<Deal>> dealSeries(const Series& series, Solver& solver, Random& random,
                                     const std::vector<Puzzle>& taken = {},
                                     const std::stop_token& stop = {});

std::vector<Puzzle> puzzlesOf(const std::vector<Deal>& deals);

} // namespace lightsout
