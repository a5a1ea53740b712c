#pragma once

#include "core/board/puzzle.h"

// The content of a share code: a puzzle as bits, five to a digit.
namespace lightsout {

/// Packs a puzzle into digits, in the version that formatVersionFor() gives.
std::vector<int> packPuzzle(const Puzzle& puzzle);
Result<Puzzle> unpackPuzzle(const std::vector<int>& digits, int version = 1);

} // namespace lightsout
