#pragma once

#include "core/formats/board_text.h"

namespace lightsout::text {

/// Digit rows joined by "/" mean just what they say, and so do many rows of bare digits. They need
/// no more memory than the board itself. nullopt for any other text.
std::optional<Result<BoardText>> readDigitRows(const QByteArray& ascii, const TextOptions& options);

} // namespace lightsout::text
