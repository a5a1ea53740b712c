#pragma once

// The shortest of up to 2^80 two-colour solutions, in about the square root of that many steps.
//
// Modulo 2, applying a press rule twice spreads it to distance two. So a quiet pattern, cut down to
// the tiles of one parity of row and column, obeys a rule of its own, and on many boards those
// four classes have only about half the rank. A solution's length is then the sum of four weights,
// each from a table that one transform gives.
//
// Split the classes into two pairs, and list the solutions by their weight in each pair, lightest
// first. One that neither list has reached is at least as long as the two next weights together. So
// when those add up to the best length found, it is proven.
//
// That proof holds for any four classes. Their ranks decide only how long it takes.

#include "core/solver/class_pair.h"

namespace lightsout {

/// Four classes that share out the tiles. The first two are a pair, and so are the last two.
using TileClasses = std::array<std::vector<int>, 4>;

class ClassSearch {
public:
    ClassSearch(const std::vector<BitRow>& basis, TileClasses classes,
                const std::stop_token& stop = {});

    /// The cheapest pairing of any of these classes, unless trying all solutions is about as cheap.
    static std::optional<ClassSearch> cheapest(const std::vector<BitRow>& basis,
                                               const std::vector<TileClasses>& candidates,
                                               const std::stop_token& stop);

    /// The work that a random board takes. Infinite if the ranks are beyond this search.
    double usualWork() const;
    /// Shortens `presses` as far as the budget allows. True if they are then proven shortest.
    /// `mostKept` is for each table. Throws Cancelled if the budget ends before it has the tables.
    bool minimize(BitRow& presses, Budget& budget, std::size_t mostKept = 1 << 23) const;

private:
    int rankOf(int index) const { return bases_[index / 2].rank(index % 2); }
    double tablesWork() const;

    TileClasses classes_;
    std::array<PairBasis, 2> bases_;
};

} // namespace lightsout
