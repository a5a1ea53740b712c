#pragma once

#include "core/board/puzzle.h"

// What the painting tools do to boards, and what resizing and turning do to whole puzzles.
namespace lightsout {

std::vector<int> lineBetween(Size size, int from, int to);
/// The same on any board.
std::vector<int> cellsBetween(const Layout& layout, int from, int to);
std::vector<int> rectangleBetween(Size size, int corner, int opposite);
/// The tiles of the same value that touch this one side by side.
std::vector<int> patchAround(const Rules& rules, const Board& board, int tile);

struct Mirror {
    bool leftRight = false;
    bool topBottom = false;
};
/// Holes stay as they are.
Board painted(const Rules& rules, Board board, const std::vector<int>& tiles, int value,
              Mirror mirror = {});
Board inverted(const Rules& rules, const Board& board);
Board withValuesSwapped(const Rules& rules, Board board, int first, int second);
// These two need a plain square grid.

/// What leaves on one side comes back on the other, so shifting back restores the drawing.
Board shifted(const Rules& rules, const Board& board, int right, int down);

/// A quarter turn clockwise, of the holes, locks and links too.
Puzzle rotated(const Puzzle& puzzle);
/// Holes, locks and links keep their places from the top left.
RuleSpec resized(const RuleSpec& spec, Size size);
/// Keeps as much as fits, from the top left. Fully lit tiles stay fully lit.
Board fitted(const Board& board, int colors, const Rules& rules);
Puzzle underRules(Puzzle puzzle, const Rules& rules);

} // namespace lightsout
