#pragma once

#include "core/board/puzzle.h"

// The content of a share code: a puzzle as bits, five to a digit.
namespace lightsout {

std::vector<int> packPuzzle(const Puzzle& puzzle);
Result<Puzzle> unpackPuzzle(const std::vector<int>& digits);

} // namespace lightsout
