#pragma once

#include <QStringList>

class QWidget;

namespace lightsout {

/// Asks in a plain-text dialog. Returns the answer's index, or -1 for Cancel, Enter or Esc.
int ask(QWidget* parent, const QString& title, const QString& text, const QStringList& answers);

} // namespace lightsout
