#pragma once

#include "core/answer/solved_pack.h"
#include "ui/export/web_art.h"

namespace lightsout {

/// All that the web page needs to play a puzzle, with no rule by name: its cells, what each press
/// adds to which, the boards that win, and solutions. See resources/web/data.js.
QJsonObject webPuzzleOf(const SolvedPuzzle& solved, WebArt& art);

} // namespace lightsout
