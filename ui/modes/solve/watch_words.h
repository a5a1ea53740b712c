#pragma once

#include "ui/words/wording.h"

namespace lightsout {

class ScreenWatcher;

struct WatchWords {
    QString heading;
    QString detail;
};

/// How the watch stands, and what the player should do.
WatchWords wordsOf(const ScreenWatcher& watcher);
/// The same in short, for the line beside the other game.
QString bannerText(const ScreenWatcher& watcher);

} // namespace lightsout
