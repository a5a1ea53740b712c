#pragma once

#include "ui/intake/images.h"

class QSvgRenderer;

namespace lightsout {

/// Draws a user's SVG. Qt would open the files that it names, and leave out what it cannot draw
/// without a word, so both are refused here.
Result<LoadedImage> decodeSvg(const QByteArray& bytes, int longestSide);

QImage renderSvg(QSvgRenderer& svg, int longestSide);

} // namespace lightsout
