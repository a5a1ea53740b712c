#pragma once

#include "core/board/puzzle.h"

// Game IDs, save files and copied text of Flip, from Simon Tatham's Portable Puzzle Collection.
namespace lightsout {

bool looksLikeFlip(std::string_view text);
/// The first game in the text.
Result<Puzzle> readFlip(std::string_view text);
/// All of them, if it has several IDs.
Result<Pack> readAllFlip(std::string_view text);

} // namespace lightsout
