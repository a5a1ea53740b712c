#pragma once

class QString;
class QWidget;

namespace lightsout {

/// Has a screen reader speak the text, wherever the keyboard focus is.
void announce(QWidget* source, const QString& text);

} // namespace lightsout
