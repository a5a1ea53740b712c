#pragma once

#include "core/answer/solved_pack.h"

#include <QByteArray>

namespace lightsout {

/// One HTML file that plays the pack and makes no request. It is resources/web with the puzzles
/// packed in, so that no text of the user's is markup and no message is in plain sight.
QByteArray webPageOf(const SolvedPack& pack);

} // namespace lightsout
