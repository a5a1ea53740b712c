#include "core/generate/generator.h"

#include "core/algebra/cancellation.h"
#include "core/generate/spread.h"
#include "core/solver/longest_par.h"

#include <algorithm>
#include <array>

namespace lightsout {
namespace {

// Changing any of these changes what seeds mean.
constexpr double workPerProof = 6e7;
constexpr double workPerClimb = 4e8;
constexpr int attemptsPerClimb = 4'000;
constexpr int failuresBeforeRetreat = 12;
constexpr std::array bandEdges{2, 5, 8, 11, 15}; // in fifteenths of the top par

/// The pressed tiles as a list, in which a tile pressed twice appears twice.
std::vector<int> listOf(const Board& presses) {
    std::vector<int> list;
    for (const int tile : presses.nonZeroTiles())
        list.insert(list.end(), presses[tile], tile);
    return list;
}

Board withMore(const Rules& rules, Board presses, int count, Random& random) {
    std::vector<int> open = rules.pressableTiles();
    std::erase_if(open, [&](int tile) { return presses[tile] == rules.colors() - 1; });
    for (; count > 0 && !open.empty(); --count) {
        int& tile = open[random.below(open.size())];
        presses.set(tile, presses[tile] + 1);
        if (presses[tile] == rules.colors() - 1) {
            tile = open.back();
            open.pop_back();
        }
    }
    return presses;
}

/// Part of a shortest solution is itself a shortest solution, so this needs no new proof.
Board withFewer(Board presses, int count, Random& random) {
    std::vector<int> list = listOf(presses);
    random.shuffle(list);
    list.resize(std::min<std::size_t>(count, list.size()));
    for (const int tile : list)
        presses.set(tile, presses[tile] - 1);
    return presses;
}

/// 3K/2 times the square root of the tiles: 15 on the classic board, and playable on a large one.
int comfortablePar(const Rules& rules) {
    const long long square = 9LL * rules.colors() * rules.colors() * rules.tileCount();
    int par = 1;
    while (4LL * (par + 1) * (par + 1) <= square)
        ++par;
    return par;
}

ParBand bandUnder(int top, Difficulty difficulty) {
    const auto edge = [&](int index) { return (top * bandEdges[index] + 7) / 15; };
    const int index = static_cast<int>(difficulty);
    const int highest = std::max(1, edge(index + 1));
    return {std::min(edge(index) + 1, highest), highest};
}

} // namespace

Generator::Generator(Solver& solver, std::stop_token stop)
    : solver_(solver), stop_(std::move(stop)) {}

Result<Board> Generator::withPar(int par, Random& random) {
    const int bound = highestPossiblePar();
    if (par < 1 || par > bound)
        return Error(Fault::ParImpossible, par, bound);
    Board presses = climb(par, random);
    if (presses.sum() == par)
        return presses;
    Board spread = spreadPresses(solver_.rules(), par, random);
    if (spread.sum() == par)
        return spread;
    return Error(Fault::ParNotFound, par, std::max(presses.sum(), spread.sum()));
}

Result<Board> Generator::withDifficulty(Difficulty difficulty, Random& random) {
    const ParBand pars = band(difficulty);
    const int par = random.between(pars.lowest, pars.highest);
    Board presses = climb(par, random);
    if (presses.sum() >= pars.lowest)
        return presses;
    if (hardestPresses().sum() < par)
        return withPar(par, random);
    return withFewer(hardestPresses(), hardestPresses().sum() - par, random);
}

ParBand Generator::band(Difficulty difficulty) {
    return bandUnder(std::max(1, hardestPresses().sum()), difficulty);
}

ParBand Generator::bandFor(const Board& target, Difficulty difficulty) {
    if (!solver_.rules().isOrdered())
        return band(difficulty);
    return bandUnder(dealerBackFrom(target).reachableUpTo(comfortablePar(solver_.rules())),
                     difficulty);
}

Result<BackwardDealer::Dealt> Generator::inOrder(const Board& target, std::optional<int> par,
                                                 Difficulty difficulty, Random& random) {
    if (par)
        return dealerBackFrom(target).withPar(*par, random);
    const ParBand pars = bandFor(target, difficulty);
    return dealerBackFrom(target).nearPar(random.between(pars.lowest, pars.highest), random);
}

BackwardDealer& Generator::dealerBackFrom(const Board& target) {
    if (!backwards_ || backwards_->target() != target)
        backwards_ = std::make_shared<BackwardDealer>(solver_, target, stop_);
    return *backwards_;
}

const Board& Generator::hardestPresses() {
    if (!hardest_) {
        Random random(0);
        hardest_ = climb(std::min(comfortablePar(solver_.rules()), highestPossiblePar()), random);
    }
    return *hardest_;
}

int Generator::highestPossiblePar() {
    if (!highestPossiblePar_)
        highestPossiblePar_ = parBound(solver_, stop_);
    return *highestPossiblePar_;
}

// Add presses while they stay a shortest solution: many at once, fewer after each failure, and
// with a step back when no single press helps.
Board Generator::climb(int par, Random& random) {
    const Rules& rules = solver_.rules();
    if (!solver_.isSearchable())
        return spreadPresses(rules, par, random);
    Board presses = rules.blank();
    Board best = presses;
    int stride = par;
    int failures = 0;
    double work = 0;
    for (int attempt = 0; attempt < attemptsPerClimb && work < workPerClimb && best.sum() < par;
         ++attempt) {
        const Board trial = withMore(rules, presses, std::min(stride, par - presses.sum()), random);
        const Solution check =
            solver_.shorten(trial, {.stop = stop_, .work = workPerProof, .forSeeds = true});
        throwIfStopped(stop_);
        work += check.work + 20.0 * rules.area();
        if (check.shortest && check.length() == trial.sum()) {
            presses = trial;
            failures = 0;
            if (presses.sum() > best.sum())
                best = presses;
        } else if (stride > 1) {
            stride /= 2;
        } else if (++failures == failuresBeforeRetreat) {
            presses = withFewer(presses, random.between(1, 4), random);
            failures = 0;
        }
    }
    return best;
}

Board scrambled(const Rules& rules, const Board& target, const Board& presses) {
    return difference(rules.afterPresses(rules.blank(), presses), target, rules.colors());
}

} // namespace lightsout
