#pragma once

#include "ui/paint/tile_art.h"

namespace lightsout::art {

constexpr int runeCount = 12;

/// Draws a rune, or an arrow or dial that points up at 0 and turns clockwise. A lamp has none.
void emblem(QPainter& painter, const QRectF& cell, Face face, const QColor& ink);

void lever(QPainter& painter, const QRectF& cell, const Theme& theme, QChar letter,
           const QColor& color, bool isPulled);

} // namespace lightsout::art
