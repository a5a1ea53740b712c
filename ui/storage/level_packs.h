#pragma once

#include "core/play/progress.h"

namespace lightsout {

/// The packs that come with the game, in order.
std::vector<std::shared_ptr<const Pack>> loadLevelPacks();

Source firstLevel();

/// The bundled level that is this puzzle, wherever it stands today.
std::optional<Source> levelFor(const Source& saved);

/// Someone's pack, at its first puzzle that is not won yet.
Source resumePack(Pack pack, const Progress& progress);

/// The next puzzle of the same pack; and after a bundled pack, the first of the next.
std::optional<Source> puzzleAfter(const Source& source);

} // namespace lightsout
