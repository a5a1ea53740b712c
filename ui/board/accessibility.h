#pragma once

namespace lightsout {

class BoardView;

/// Gives each tile an accessible object, and tells assistive tools when one changes.
void makeTilesAccessible(BoardView* view);
void announceCursor(BoardView* view);

} // namespace lightsout
