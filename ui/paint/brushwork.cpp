#include "ui/paint/brushwork.h"

#include "ui/paint/theme.h"

#include <QGuiApplication>

namespace lightsout::art {

QRectF inset(const QRectF& rect, double by) {
    return rect.adjusted(by, by, -by, -by);
}

QPainterPath shapeOf(const QRectF& body, bool flat, bool round) {
    const double radius = body.width() * (round ? 0.5 : flat ? 0.05 : 0.17);
    QPainterPath path;
    path.addRoundedRect(body, radius, radius);
    return path;
}

void strokeOnShade(QPainter& painter, const QPainterPath& path, const QColor& color, double width,
                   Qt::PenStyle style) {
    painter.strokePath(path, QPen(faded(shade, 0.8), width + std::max(1.2, width * 0.7),
                                  Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(color, width, style, Qt::RoundCap, Qt::RoundJoin));
}

QPainterPath circle(const QRectF& cell, double share) {
    QPainterPath path;
    path.addEllipse(cell.center(), cell.width() * share, cell.width() * share);
    return path;
}

QPointF offCentre(const QRectF& cell, double x, double y) {
    return cell.center() + QPointF(x, y) * cell.width();
}

// As an outline, so that it scales freely and needs no font where an export is opened.
void centredText(QPainter& painter, QPointF centre, double height, const QString& text,
                 const QColor& color) {
    constexpr int drawnHeight = 64;
    QFont font = QGuiApplication::font();
    font.setBold(true);
    font.setPixelSize(drawnHeight);
    QPainterPath glyphs;
    glyphs.addText(0, 0, font, text);
    glyphs.translate(-glyphs.boundingRect().center());
    painter.fillPath(QTransform::fromTranslate(centre.x(), centre.y())
                         .scale(height / drawnHeight, height / drawnHeight)
                         .map(glyphs),
                     color);
}

} // namespace lightsout::art
