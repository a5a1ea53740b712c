#pragma once

class QWidget;

namespace lightsout {

/// The widget that Tab or Shift+Tab leads to, by the layouts; null if no other takes the focus.
/// Qt's own order follows parenting, and jumps from a page with a focus proxy to the board.
QWidget* nextTabStop(QWidget* window, bool forward);

} // namespace lightsout
