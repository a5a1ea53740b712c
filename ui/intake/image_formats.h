#pragma once

#include <QByteArray>
#include <QString>

namespace lightsout {

/// Qt's name for an image's format, even if its plugin is missing. Empty for other data.
QByteArray imageFormatOf(const QByteArray& bytes);

/// The name patterns of every readable image format, for a file dialog: "*.bmp *.gif" and so on.
QString imageNamePatterns();

} // namespace lightsout
