#pragma once

#include "core/board/board.h"

namespace lightsout {

/// Whether there is a letter for this character: A to Z, digits, a space, and ! ? + - .
bool canLetter(char character);

/// A word in letters five tiles high, as small as it can be. Other characters are left out.
Board lettering(std::string_view word);

} // namespace lightsout
