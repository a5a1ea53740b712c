#pragma once

#include "core/board/puzzle.h"

namespace lightsout {

/// The parts of a puzzle that the solver's answer depends on.
struct Question {
    Rules rules;
    Board start;
    Board target;
    bool anyColor = false;
    int turn = 0; // under Toggle, 1 after an odd number of presses

    static Question of(const Puzzle& puzzle) {
        return {puzzle.rules, puzzle.start, puzzle.target, puzzle.anyColor};
    }

    /// Every board that wins.
    std::vector<Board> targets() const {
        std::vector<Board> boards{target};
        for (int value = 1; anyColor && value < rules.colors(); ++value)
            boards.push_back(rules.filled(value));
        return boards;
    }
    Board change() const { return difference(start, target, rules.colors()); }
    bool operator==(const Question&) const = default;
};

} // namespace lightsout
