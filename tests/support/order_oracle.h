#pragma once

#include "core/board/rules.h"

#include <map>

namespace lightsout::test {

/// Plays out every position that can be reached, one press at a time.
/// The fewest presses to each board, by its digits.
std::map<std::string, int> distancesInOrder(const Rules& rules, const Board& start,
                                            int pressesMade = 0);

/// The board after the sequence. Nullopt if one of its presses is not allowed.
std::optional<Board> playedInOrder(const Rules& rules, Board board,
                                   const std::vector<int>& sequence, int pressesMade = 0);

} // namespace lightsout::test
