#include "core/solver/longest_par.h"

#include <algorithm>
#include <numeric>

namespace lightsout {
namespace {

constexpr int mostBoardsToVisit = 1 << 17;
constexpr int sampledPatterns = 8;

/// Breadth-first search over every board, each written as a number in base K.
std::optional<int> exactLongestPar(const Rules& rules) {
    const int colors = rules.colors();
    std::vector<int> place(rules.area());
    int boards = 1;
    for (const int tile : rules.tiles()) {
        place[tile] = boards;
        boards *= colors;
        if (boards > mostBoardsToVisit)
            return std::nullopt;
    }
    std::vector<std::vector<std::pair<int, int>>> effects; // the place of a tile, and what it gains
    for (const int pressed : rules.pressableTiles()) {
        effects.emplace_back();
        for (const int tile : rules.reach(pressed))
            effects.back().emplace_back(place[tile], modulo(rules.amount(pressed, tile), colors));
    }

    std::vector<int> distance(boards, -1);
    distance[0] = 0;
    std::vector<int> queue{0};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int board = queue[next];
        for (const auto& effect : effects) {
            int pressed = board;
            for (const auto& [unit, gain] : effect)
                pressed += unit * (board / unit % colors + gain < colors ? gain : gain - colors);
            if (distance[pressed] < 0) {
                distance[pressed] = distance[board] + 1;
                queue.push_back(pressed);
            }
        }
    }
    return distance[queue.back()];
}

/// The shortest solution is no longer than the average one. Across a board's solutions, a tile's
/// count runs evenly through values that lie `step` apart, the highest being at most K - 1.
int averageLengthBound(Solver& solver, const std::stop_token& stop) {
    const int colors = solver.rules().colors();
    int twiceTheAverage = 0;
    std::vector<int> steps(solver.rules().area(), colors);
    const auto allowFor = [&](const Board& pattern) {
        for (int tile = 0; tile < pattern.area(); ++tile)
            if (steps[tile] > 1)
                steps[tile] = std::gcd(steps[tile], pattern[tile]);
    };
    if (solver.isSearchable()) {
        std::ranges::for_each(solver.jointQuietPatterns(stop), allowFor);
    } else { // leaving patterns out only loosens the bound
        Random random(1);
        for (int sample = 0; sample < sampledPatterns; ++sample)
            allowFor(solver.randomQuietPattern(random));
    }
    for (const int tile : solver.idlePresses())
        steps[tile] = 1;
    for (const int tile : solver.rules().pressableTiles())
        twiceTheAverage += (colors - 1) + (steps[tile] - 1);
    return twiceTheAverage / 2;
}

} // namespace

int parBound(Solver& solver, const std::stop_token& stop) {
    if (const std::optional<int> exact = exactLongestPar(solver.rules()))
        return *exact;
    const int independentPresses = solver.rank().value_or(solver.rules().pressableCount());
    return std::min(averageLengthBound(solver, stop),
                    independentPresses * (solver.rules().colors() - 1));
}

} // namespace lightsout
