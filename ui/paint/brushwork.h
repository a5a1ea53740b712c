#pragma once

#include <QPainter>
#include <QPainterPath>

// The strokes and shapes that tiles and their marks are drawn with.

namespace lightsout::art {

constexpr double smallestDetailed = 11;
constexpr double smallestRoomy = 26;
constexpr QRgb shade = 0x10111c;
constexpr QRgb hintBlue = 0x5fe0ff;
constexpr QRgb alarmRed = 0xff6b81;

/// What cannot be pressed is round, like a lamp and not like a key.
enum class Form { Square, Hexagon, Round };

QRectF inset(const QRectF& rect, double by);
/// A hexagon is as wide as the body, and stands out above and below it.
QPainterPath shapeOf(const QRectF& body, bool flat, Form form = Form::Square);
/// The cell moved towards a corner, such as (-1, 1), as far as a small mark stays on its tile.
QRectF inCorner(const QRectF& cell, Form form, QPointF corner);
/// Around the middle of the cell, with this share of its width as the radius.
QPainterPath circle(const QRectF& cell, double share);
/// A point that lies these shares of the cell's width from its middle.
QPointF offCentre(const QRectF& cell, double x, double y);
/// With a dark edge, so that it reads on any tile and any picture.
void strokeOnShade(QPainter& painter, const QPainterPath& path, const QColor& color, double width,
                   Qt::PenStyle style = Qt::SolidLine);
void centredText(QPainter& painter, QPointF centre, double height, const QString& text,
                 const QColor& color);
/// On a dark tag that fits it, and smaller if it would be wider than `room`.
void tag(QPainter& painter, QPointF centre, double height, const QString& text, const QColor& color,
         double room);

} // namespace lightsout::art
