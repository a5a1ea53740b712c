#include "tests/support/order_oracle.h"

#include <deque>
#include <set>

namespace lightsout::test {

std::map<std::string, int> distancesInOrder(const Rules& rules, const Board& start,
                                            int pressesMade) {
    const int turns = rules.spec().moves >= MoveRule::Toggle ? 2 : 1;
    std::map<std::string, int> distances;
    std::set<std::pair<std::string, int>> seen{{start.text(), 0}};
    for (std::deque<std::pair<Board, int>> queue{{start, 0}}; !queue.empty(); queue.pop_front()) {
        const auto& [board, distance] = queue.front();
        distances.try_emplace(board.text(), distance);
        for (const int tile : rules.tiles())
            if (const auto next = playedInOrder(rules, board, {tile}, pressesMade + distance);
                next && seen.emplace(next->text(), (distance + 1) % turns).second)
                queue.emplace_back(*next, distance + 1);
    }
    return distances;
}

std::optional<Board> playedInOrder(const Rules& rules, Board board,
                                   const std::vector<int>& sequence, int pressesMade) {
    for (const int tile : sequence) {
        const MoveRule moves = rules.spec().moves;
        const bool isEven = pressesMade++ % 2 == 0;
        const bool mustBeLit =
            moves == MoveRule::Lit || moves == (isEven ? MoveRule::Toggle : MoveRule::ToggleUnlit);
        if (!rules.canPress(tile) || (board[tile] == 1) != mustBeLit)
            return std::nullopt;
        rules.press(board, tile);
    }
    return board;
}

} // namespace lightsout::test
