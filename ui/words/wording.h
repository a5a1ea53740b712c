#pragma once

#include <QCoreApplication>

// The small phrases that all other wording is built from.
namespace lightsout {

/// Translates for code that is not in a QObject.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(lightsout::Text)
};

/// A user's words as part of a line of ours. Right-to-left text is fenced off, so that it does not
/// take along what stands beside it.
QString isolated(const QString& words);

QString pressesText(int count);
QString tilesText(int count);
QString timeText(int seconds);

} // namespace lightsout
