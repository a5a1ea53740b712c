#pragma once

#include "core/board/rules.h"

namespace lightsout {

/// The rules of ordered play, with a bit for each tile.
class OrderedPlay {
public:
    using Bits = std::uint64_t;

    struct Press {
        int tile;
        Bits own;
        Bits flips;
    };
    struct Position {
        Bits board = 0;
        int turn = 0; // under Toggle, 1 after an odd number of presses; otherwise 0
        bool operator==(const Position&) const = default;
    };

    explicit OrderedPlay(Rules rules);
    const std::vector<Press>& presses() const { return presses_; }
    bool hasTurns() const { return dueValue_[0] != dueValue_[1]; }
    Position position(const Board& board, int pressesMade) const;
    Board boardOf(Bits bits) const;
    bool wantsLit(int turn) const { return dueValue_[turn] == 1; }
    bool allows(const Press& press, Position from) const {
        return ((from.board & press.own) != 0) == wantsLit(from.turn);
    }
    /// The position after a press, which is also the one before it, since a press undoes itself.
    Position after(const Press& press, Position from) const {
        return {from.board ^ press.flips, hasTurns() ? 1 - from.turn : 0};
    }
    /// The target, at each turn that there is.
    std::vector<Position> goals(const Board& target) const;
    /// Whether some press that is allowed leads here.
    bool canArriveAt(Position position) const;

private:
    Rules rules_;
    std::vector<int> tiles_;
    std::vector<Press> presses_;
    std::array<int, 2> dueValue_;
};

} // namespace lightsout
