#pragma once

#include <QPainter>

class QGlyphRun;
class QTextLine;

// Colour emoji are pictures with no outline, so a path or a PDF leaves them out.
namespace lightsout::art {

bool isEmoji(const QGlyphRun& run);
QList<QRectF> emojiBoxes(const QTextLine& line);
/// Draws the line's emoji and nothing else, as images, which any paint device takes.
void drawEmoji(QPainter& painter, QPointF origin, const QTextLine& line);

} // namespace lightsout::art
