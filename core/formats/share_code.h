#pragma once

#include "core/board/puzzle.h"

// Share codes, as resources/manual/formats.md describes them.
namespace lightsout {

Result<std::string> shareCode(const Puzzle& puzzle);

bool holdsShareCode(std::string_view text);
/// Every code in the text, whatever surrounds it and however its lines were wrapped.
Result<Pack> readShareCodes(std::string_view text);

} // namespace lightsout
