#pragma once

#include "core/board/puzzle.h"

namespace lightsout {

/// As much of a puzzle as the solver's answer depends on.
struct Question {
    Rules rules;
    Board start;
    Board target;

    static Question of(const Puzzle& puzzle) { return {puzzle.rules, puzzle.start, puzzle.target}; }
    Board change() const { return difference(start, target, rules.colors()); }
    bool operator==(const Question&) const = default;
};

} // namespace lightsout
