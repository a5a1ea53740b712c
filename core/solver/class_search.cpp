#include "core/solver/class_search.h"

#include "core/solver/walsh_search.h"

#include <cmath>

namespace lightsout {
namespace {

constexpr int leastWorthwhileNullity = 22;
constexpr int mostRank = 40;
constexpr std::size_t mostSharedBits = 12;
constexpr std::size_t mostFreeBits = 20;
constexpr double workToPreparePerTile = 1'000;
constexpr double firstRoundWork = 1e5;
constexpr double growthOfRounds = 4;

using Ends = std::array<int, 2>;

double workUpTo(const std::array<ClassPair, 2>& pairs, Ends ends) {
    return pairs[0].workUpTo(ends[0]) + pairs[1].workUpTo(ends[1]);
}

/// The cheapest way to bring the two next weights up to this length.
Ends endsThatProve(const std::array<ClassPair, 2>& pairs, int length) {
    Ends best{pairs[0].next(), length - pairs[0].next()};
    double least = workUpTo(pairs, best);
    for (int end = best[0] + 1; end <= length - pairs[1].next(); ++end) {
        if (const double work = workUpTo(pairs, {end, length - end}); work < least) {
            least = work;
            best = {end, length - end};
        }
    }
    return best;
}

/// Each round may cost several times the last, so that a shorter solution is usually known before
/// the dear rounds, which it makes cheaper.
bool listUntilProven(std::array<ClassPair, 2>& pairs, BitRow& presses, Budget& budget,
                     double usualWork) {
    for (double allowance = firstRoundWork;; allowance *= growthOfRounds) {
        const int bound = pairs[0].next() + pairs[1].next();
        budget.noteBound(std::min(bound, presses.sum()));
        if (bound >= presses.sum())
            return true;
        Ends ends = endsThatProve(pairs, presses.sum());
        const double rest = workUpTo(pairs, ends);
        budget.reviseProof(std::min(rest, std::max(usualWork, 4 * growthOfRounds * allowance)));
        if (rest > growthOfRounds * allowance) {
            for (const int pair : {0, 1}) {
                int end = pairs[pair].next();
                while (end < ends[pair] && pairs[pair].workUpTo(end + 1) <= allowance / 2)
                    ++end;
                ends[pair] = end;
            }
        }
        if (!budget.mayAfford(workUpTo(pairs, ends)) ||
            !pairs[0].listUpTo(ends[0], presses, budget))
            return false;
        if (!pairs[1].listUpTo(std::min(ends[1], presses.sum() - pairs[0].next()), presses, budget))
            return false;
    }
}

} // namespace

ClassSearch::ClassSearch(const std::vector<BitRow>& basis, TileClasses classes,
                         const std::stop_token& stop)
    : classes_(std::move(classes)), bases_{PairBasis(basis, classes_[0], classes_[1], stop),
                                           PairBasis(basis, classes_[2], classes_[3], stop)} {}

std::optional<ClassSearch> ClassSearch::cheapest(const std::vector<BitRow>& basis,
                                                 const std::vector<TileClasses>& candidates,
                                                 const std::stop_token& stop) {
    const int nullity = static_cast<int>(basis.size());
    if (nullity < leastWorthwhileNullity || nullity > 2 * mostRank)
        return std::nullopt;
    std::optional<ClassSearch> best;
    double least = walshSearchWork(nullity, basis.front().size()) / 2;
    for (const TileClasses& classes : candidates) {
        for (const int partner : {1, 2, 3}) {
            TileClasses paired = classes;
            std::swap(paired[1], paired[partner]);
            if (ClassSearch search(basis, std::move(paired), stop); search.usualWork() < least) {
                least = search.usualWork();
                best = std::move(search);
            }
        }
    }
    return best;
}

double ClassSearch::usualWork() const {
    double work = tablesWork();
    for (const int pair : {0, 1}) {
        const PairBasis& basis = bases_[pair];
        const int tiles = static_cast<int>(
            std::max(classes_[2 - 2 * pair].size(), classes_[3 - 2 * pair].size()));
        if (std::max(basis.rank(0), basis.rank(1)) > mostRank ||
            basis.shared.size() > mostSharedBits || basis.free.size() > mostFreeBits ||
            tiles > std::numeric_limits<std::int16_t>::max())
            return std::numeric_limits<double>::infinity();
        // About the square root of all solutions are light enough in a pair to be listed.
        const auto seen = static_cast<double>(basis.rank(0) + basis.own[1].size());
        const auto free = static_cast<double>(basis.free.size());
        work +=
            std::exp2(std::max((seen + free) / 2, free + 4)) * ClassPair::meetingWork(tiles) / 2;
    }
    return work;
}

bool ClassSearch::minimize(BitRow& presses, Budget& budget, std::size_t mostKept) const {
    if (!budget.mayAfford(tablesWork()))
        return false;
    budget.beginProof(usualWork());
    std::vector<ClassTable> tables;
    tables.reserve(classes_.size());
    for (int index = 0; const std::vector<int>& tiles : classes_) {
        // A random board needs about one entry in a hundred.
        const std::size_t enough = std::size_t{1} << std::max(10, rankOf(index) - 6);
        tables.emplace_back(picked(bases_[index / 2].seenBy(index % 2), tiles),
                            picked(presses, tiles), std::min(mostKept, enough), budget);
        budget.spend(workToPreparePerTile * static_cast<double>(tiles.size()));
        ++index;
    }
    const std::array<TabledClass, 2> first{{{classes_[0], tables[0]}, {classes_[1], tables[1]}}};
    const std::array<TabledClass, 2> second{{{classes_[2], tables[2]}, {classes_[3], tables[3]}}};
    std::array pairs{ClassPair(bases_[0], presses, first, second),
                     ClassPair(bases_[1], presses, second, first)};
    const bool isProven = listUntilProven(pairs, presses, budget, usualWork() - tablesWork());
    budget.beginProof(0);
    return isProven;
}

double ClassSearch::tablesWork() const {
    double work = 0;
    for (int index = 0; const std::vector<int>& tiles : classes_) {
        const int count = static_cast<int>(tiles.size());
        work += ClassTable::work(rankOf(index++), count) + workToPreparePerTile * count;
    }
    return work;
}

} // namespace lightsout
