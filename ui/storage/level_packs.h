#pragma once

#include "core/play/progress.h"

namespace lightsout {

std::vector<std::shared_ptr<const Pack>> loadLevelPacks();

Source firstLevel();

/// The bundled level that has a saved puzzle, in whichever pack it stands today.
std::optional<Source> levelFor(const Source& saved);

/// Opens someone's pack at its first puzzle that is not won yet.
Source resumePack(Pack pack, const Progress& progress);

/// The next puzzle of the same pack; and after a bundled pack, the first of the next.
std::optional<Source> puzzleAfter(const Source& source);

} // namespace lightsout
