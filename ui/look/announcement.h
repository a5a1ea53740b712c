#pragma once

class QString;
class QWidget;

namespace lightsout {

/// Has a screen reader say this, wherever the keyboard is.
void announce(QWidget* source, const QString& text);

} // namespace lightsout
