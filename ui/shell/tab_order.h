#pragma once

class QWidget;

namespace lightsout {

/// Where Tab or Shift+Tab leads, following the layouts; null if nothing else takes the focus.
///
/// Qt's own order is that in which widgets were given parents. It also stops at each page that has
/// a focus proxy and jumps from there to the board, past whatever lies between.
QWidget* nextTabStop(QWidget* window, bool forward);

} // namespace lightsout
