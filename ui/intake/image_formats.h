#pragma once

#include <QByteArray>
#include <QString>

namespace lightsout {

/// Qt's name for the format, even if its plugin is missing. Empty for what is not an image.
QByteArray imageFormatOf(const QByteArray& bytes);

/// For a file dialog: "*.bmp *.gif" and so on, for every format that can be read here.
QString imageNamePatterns();

} // namespace lightsout
