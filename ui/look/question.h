#pragma once

#include <QStringList>

class QWidget;

namespace lightsout {

/// Asks in a dialog, in plain text. Gives the index of the answer, or -1 for Cancel, which is
/// always offered and is what Enter and Esc choose.
int ask(QWidget* parent, const QString& title, const QString& text, const QStringList& answers);

} // namespace lightsout
