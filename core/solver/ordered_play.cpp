#include "core/solver/ordered_play.h"

#include <algorithm>

namespace lightsout {

OrderedPlay::OrderedPlay(Rules rules)
    : rules_(std::move(rules)), tiles_(rules_.tiles()),
      dueValue_{rules_.valueToPress(0).value(), rules_.valueToPress(1).value()} {
    for (const int tile : rules_.pressableTiles()) {
        Board own = rules_.blank();
        own.set(tile, 1);
        presses_.push_back({tile, position(own, 0).board,
                            position(rules_.afterPresses(rules_.blank(), own), 0).board});
    }
}

OrderedPlay::Position OrderedPlay::position(const Board& board, int pressesMade) const {
    Position position{0, hasTurns() ? pressesMade % 2 : 0};
    for (std::size_t bit = 0; bit < tiles_.size(); ++bit)
        position.board |= static_cast<Bits>(board[tiles_[bit]]) << bit;
    return position;
}

Board OrderedPlay::boardOf(Bits bits) const {
    Board board = rules_.blank();
    for (std::size_t bit = 0; bit < tiles_.size(); ++bit)
        board.set(tiles_[bit], static_cast<int>(bits >> bit & 1));
    return board;
}

std::vector<OrderedPlay::Position> OrderedPlay::goals(const Board& target) const {
    std::vector<Position> goals{position(target, 0)};
    if (hasTurns())
        goals.push_back(position(target, 1));
    return goals;
}

bool OrderedPlay::canArriveAt(Position position) const {
    return std::ranges::any_of(
        presses_, [&](const Press& press) { return allows(press, after(press, position)); });
}

} // namespace lightsout
