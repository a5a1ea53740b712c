#include "core/solver/order_bound.h"

#include <algorithm>
#include <bit>

namespace lightsout {
namespace {

constexpr int solutionsToBound = 256;
constexpr std::size_t solutionsToFollow = 16;
constexpr double boundingWork = 3e7;

bool keepsBalance(const OrderedPlay& play) {
    for (const OrderedPlay::Press& first : play.presses())
        for (const OrderedPlay::Press& second : play.presses())
            if ((first.flips & first.own) == 0 ||
                ((first.flips & second.own) == 0) != ((second.flips & first.own) == 0))
                return false;
    return true;
}

OrderedPlay::Bits bitsOfPresses(const OrderedPlay& play, const Board& presses) {
    OrderedPlay::Bits bits = 0;
    for (int index = 0; const OrderedPlay::Press& press : play.presses())
        bits |= static_cast<OrderedPlay::Bits>(presses[press.tile]) << index++;
    return bits;
}

/// The least length of a sequence that comes to this solution. Nullopt if none does.
std::optional<int> leastLength(const OrderedPlay& play, OrderedPlay::Position start,
                               OrderedPlay::Bits solution, bool heedsBalance) {
    OrderedPlay::Bits board = start.board;
    int balance = 0;
    for (int index = 0; const OrderedPlay::Press& press : play.presses()) {
        if ((solution >> index++ & 1) != 0) {
            balance += (board & press.own) != 0 ? 1 : -1;
            board ^= press.flips;
        }
    }
    for (const int length : {std::popcount(solution), std::popcount(solution) + 2}) {
        const int unpaired = play.hasTurns() ? length % 2 : length;
        const int wanted = play.wantsLit(start.turn) ? unpaired : -unpaired;
        const int lastTurn = play.hasTurns() ? (start.turn + length) % 2 : 0;
        if (play.canArriveAt({board, lastTurn}) && (!heedsBalance || (balance - wanted) % 4 == 0))
            return length;
    }
    return std::nullopt;
}

} // namespace

OrderBound boundOrder(Solver& solver, const OrderedPlay& play, OrderedPlay::Position start,
                      const Board& target) {
    const std::optional<Solution> best = solver.solve(
        difference(play.boardOf(start.board), target, 2), {.work = boundingWork, .forSeeds = true});
    if (!best)
        return {};
    auto [solutions, ranked] = solver.list(best->presses, solutionsToBound, boundingWork);
    const bool listsAll = solver.solutionCount().approximate() <= solutionsToBound;
    const int leastUnlisted = ranked ? solutions.back().sum() : best->shortest ? best->length() : 1;
    // The parity of the length, and the balance, add up over quiet patterns. So whatever some
    // solution has, one of these has.
    if (!listsAll)
        for (const Board& quiet : solver.quietPatterns())
            solutions.push_back(added(best->presses, quiet, 2));

    const bool heedsBalance = keepsBalance(play);
    std::vector<std::pair<int, OrderedPlay::Bits>> possible;
    for (const Board& solution : solutions)
        if (const auto length =
                leastLength(play, start, bitsOfPresses(play, solution), heedsBalance))
            possible.emplace_back(*length, bitsOfPresses(play, solution));
    if (possible.empty())
        return {};
    std::ranges::sort(possible);
    possible.resize(std::min(possible.size(), solutionsToFollow));
    OrderBound bound{listsAll ? possible[0].first : std::min(possible[0].first, leastUnlisted)};
    for (const auto& [length, solution] : possible)
        bound.solutions.push_back(solution);
    return bound;
}

} // namespace lightsout
