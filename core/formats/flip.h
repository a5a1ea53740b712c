#pragma once

#include "core/board/puzzle.h"

// Game IDs and save files of Flip, from Simon Tatham's Portable Puzzle Collection.
namespace lightsout {

bool looksLikeFlip(std::string_view text);
Result<Puzzle> readFlip(std::string_view text);

} // namespace lightsout
