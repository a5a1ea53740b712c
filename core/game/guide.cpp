#include "core/game/guide.h"

#include "core/algebra/ordering.h"

#include <algorithm>

namespace lightsout {
namespace {

constexpr int keptSolutions = 64;
constexpr double listingWork = 3e6;

} // namespace

Advice advise(Solver& solver, const Board& change, const std::optional<Board>& kept,
              const SearchLimits& limits) {
    const std::optional<Solution> found =
        kept ? solver.shorten(*kept, limits) : solver.solve(change, limits);
    if (!found)
        return {{}, false, {}, solver.witness(change, limits.stop)};
    return {solver.list(found->presses, keptSolutions, listingWork, limits.stop).solutions,
            found->shortest, solver.solutionCount(), std::nullopt};
}

Guide::Guide(Advice advice, Board netPresses, int colors)
    : advice_(std::move(advice)), netPresses_(std::move(netPresses)), colors_(colors) {}

void Guide::follow(const Board& netPresses) {
    const Board made = difference(netPresses_, netPresses, colors_);
    netPresses_ = netPresses;
    if (!isWinnable())
        return;

    // What is left of a shortest solution is a shortest solution of what is left.
    const bool onCourse = std::ranges::all_of(made.nonZeroTiles(),
                                              [&](int tile) { return made[tile] <= best()[tile]; });
    for (Board& solution : advice_.solutions)
        solution = difference(made, solution, colors_);
    if (picked_)
        picked_ = difference(made, *picked_, colors_);

    if (holdsAllSolutions())
        sortBy(advice_.solutions, &Board::sum);
    else if (!onCourse)
        stale_ = true;
}

void Guide::update(Advice advice) {
    advice_ = std::move(advice);
    stale_ = false;
    if (picked_ && std::ranges::find(advice_.solutions, *picked_) == advice_.solutions.end())
        advice_.solutions.push_back(*picked_);
}

std::optional<int> Guide::nextPress() const {
    return isWinnable() && !stale_ ? firstPress(best()) : std::nullopt;
}

int Guide::shownIndex() const {
    return picked_
               ? static_cast<int>(std::ranges::find(solutions(), *picked_) - solutions().begin())
               : 0;
}

void Guide::show(int index) {
    index = modulo(index, static_cast<int>(solutions().size()));
    picked_ = index == 0 ? std::nullopt : std::optional(solutions()[index]);
}

bool Guide::holdsAllSolutions() const {
    return advice_.solutionCount.approximate() == static_cast<double>(advice_.solutions.size());
}

std::optional<int> firstPress(const Board& presses) {
    for (int tile = 0; tile < presses.area(); ++tile)
        if (presses[tile] != 0)
            return tile;
    return std::nullopt;
}

} // namespace lightsout
