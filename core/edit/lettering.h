#pragma once

#include "core/board/board.h"

namespace lightsout {

/// Whether there is a letter for this character: A to Z, digits, a space, and ! ? + - .
bool canLetter(char character);

/// A word in letters five tiles high, as small as it can be. Other characters are left out.
Board lettering(std::string_view word);
/// Several words in centred lines of letters. Only a single word can be wider than `width`.
Board lettering(std::string_view words, int width);

/// The tile on which to centre lettering of this size and value so that it touches no drawing: the
/// middle of the board, or the nearest place below it. Nullopt if there is no such room.
std::optional<int> roomForLettering(const Board& board, Size size, int value);

} // namespace lightsout
