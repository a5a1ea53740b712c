#include "core/coach/track.h"

#include <algorithm>

namespace lightsout {
namespace {

constexpr int mostListed = 200;
constexpr double trackListingWork = 3e7;

} // namespace

Shortest Shortest::around(const Solution& best, Solver& solver, const std::stop_token& stop) {
    auto [solutions, ranked] = solver.list(best.presses, mostListed, trackListingWork, stop);
    const bool listsAll =
        solver.solutionCount().approximate() == static_cast<double>(solutions.size());
    const int length = solutions.front().sum();
    const bool listsLonger =
        std::erase_if(solutions, [=](const Board& other) { return other.sum() > length; }) > 0;
    const bool isComplete = listsAll || (ranked && listsLonger);
    return {std::move(solutions), best.shortest || isComplete, isComplete,
            solver.solutionCount().isOne()};
}

const Board& Shortest::nearestTo(const Board& presses, const Board& marks) const {
    return *std::ranges::min_element(solutions, {}, [&](const Board& solution) {
        return straysFrom(solution, presses, marks).size();
    });
}

Track Track::of(const Board& presses, const Board& marks, const Shortest& shortest) {
    Track track{.isOfOnlySolution = shortest.isOnly};
    track.isOn = straysFrom(shortest.nearestTo(presses, marks), presses, marks).empty();
    for (int tile = 0; tile < presses.area(); ++tile) {
        const auto [fewest, most] = std::ranges::minmax_element(
            shortest.solutions, {}, [=](const Board& solution) { return solution[tile]; });
        track.strayPresses += std::max(0, presses[tile] - (*most)[tile]);
        track.strayMarks += marks[tile] != 0 && (*fewest)[tile] > 0 ? 1 : 0;
    }
    track.isSure = track.isOn ? shortest.isProven : shortest.isComplete;
    return track;
}

std::vector<int> straysFrom(const Board& solution, const Board& presses, const Board& marks) {
    std::vector<int> strays;
    for (int tile = 0; tile < solution.area(); ++tile)
        if (presses[tile] > solution[tile] || (marks[tile] != 0 && solution[tile] > 0))
            strays.push_back(tile);
    return strays;
}

} // namespace lightsout
