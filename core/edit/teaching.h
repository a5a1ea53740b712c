#pragma once

// Learning another game's rules from its player, one press at a time.

#include "core/board/puzzle.h"

#include <set>

namespace lightsout {

/// It goes with a puzzle whose start is the game's board just now, and whose rules are a free board
/// with the wires that have been seen.
struct Teaching {
    enum class Stage {
        Board,  // is being copied in
        Press,  // is awaited
        Changes // of that press are being copied in
    };

    Stage stage = Stage::Board;
    std::set<int> seen{}; // positions whose effect is known
    int pressed = 0;
    Board before{}; // that press

    /// The same tiles, levers and goal, with no wires. Without levers, every tile can be pressed.
    static Result<Puzzle> unwired(const Puzzle& puzzle);

    /// The player has pressed this in their game. If it has been seen, the board follows by itself,
    /// unless it is to be taught again.
    void press(Puzzle& puzzle, int position, bool teachesAgain = false);
    /// The board is now as in the game. After a press, what differs is that press's effect.
    void confirm(Puzzle& puzzle);
    /// Drops the press that is being copied in. With none, goes back to correct the board.
    void goBack(Puzzle& puzzle);
    /// 1 for each press that has not been seen.
    Board unseen(const Rules& rules) const;

    bool operator==(const Teaching&) const = default;
};

} // namespace lightsout
