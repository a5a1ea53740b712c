#pragma once

namespace lightsout {

/// Installs the game's words and Qt's own in the user's language, as far as they exist.
void installTranslations();

} // namespace lightsout
