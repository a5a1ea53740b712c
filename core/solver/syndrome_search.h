#pragma once

#include "core/board/board.h"

#include <stop_token>

namespace lightsout {

constexpr int mostSyndromes = 1 << 20;

/// The fewest tiles with the syndrome of `change`, which must not be zero. The search is breadth
/// first over all syndromes, and ends half way, where it meets its own mirror image.
Board searchSyndromes(const std::vector<Board>& invariants, const std::vector<int>& orders,
                      const Board& change, int colors, const std::stop_token& stop);

} // namespace lightsout
