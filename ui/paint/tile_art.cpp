#include "ui/paint/tile_art.h"

#include <QGuiApplication>
#include <QPainterPath>

namespace lightsout::art {
namespace {

constexpr double smallestDetailed = 11;
constexpr double smallestRoomy = 26;
constexpr QRgb shade = 0x10111c;
constexpr QRgb hintBlue = 0x5fe0ff;
constexpr QRgb alarmRed = 0xff6b81;

QRectF inset(const QRectF& rect, double by) {
    return rect.adjusted(by, by, -by, -by);
}

QPainterPath shapeOf(const QRectF& body, bool flat, bool round = false) {
    const double radius = body.width() * (round ? 0.5 : flat ? 0.05 : 0.17);
    QPainterPath path;
    path.addRoundedRect(body, radius, radius);
    return path;
}

void strokeOnShade(QPainter& painter, const QPainterPath& path, const QColor& color, double width,
                   Qt::PenStyle style = Qt::SolidLine) {
    painter.strokePath(path, QPen(faded(shade, 0.8), width + std::max(1.2, width * 0.7),
                                  Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(path, QPen(color, width, style, Qt::RoundCap, Qt::RoundJoin));
}

QPainterPath circle(const QRectF& cell, double share) {
    QPainterPath path;
    path.addEllipse(cell.center(), cell.width() * share, cell.width() * share);
    return path;
}

QLinearGradient downward(const QRectF& body, const QGradientStops& stops) {
    QLinearGradient gradient(body.topLeft(), body.bottomLeft());
    gradient.setStops(stops);
    return gradient;
}

void lamp(QPainter& painter, const QRectF& body, const QColor& color, bool round) {
    const QPainterPath shape = shapeOf(body, false, round);
    const double warmth = qGray(color.rgb()) / 255.0;
    QRadialGradient bulb(body.center(), body.width() * 0.72);
    bulb.setStops({{0, mixed(color, 0xfffbe8, warmth * warmth * 1.2)},
                   {0.55, color},
                   {1, mixed(color, warmth > 0.75 ? QColor(0xee7d12) : color.darker(150), 0.75)}});
    painter.fillPath(shape, bulb);
    const QRectF glass = inset(body, body.width() * 0.045);
    painter.fillPath(shapeOf(glass, false, round),
                     downward(glass, {{0, faded(Qt::white, 0.3)}, {0.42, faded(Qt::white, 0)}}));
    const double rim = std::max(1.0, body.width() * 0.016);
    painter.strokePath(
        shapeOf(inset(body, rim / 2), false, round),
        QPen(downward(body, {{0, faded(Qt::white, 0.65)}, {1, faded(Qt::white, 0.1)}}), rim));
}

void well(QPainter& painter, const QRectF& body, const Theme& theme, bool round) {
    painter.fillPath(shapeOf(body, false, round), downward(body, {{0, theme.unlit.darker(190)},
                                                                  {0.16, theme.unlit},
                                                                  {1, theme.unlit.lighter(122)}}));
    const double rim = std::max(1.0, body.width() * 0.016);
    painter.strokePath(
        shapeOf(inset(body, rim / 2), false, round),
        QPen(downward(body,
                      {{0, theme.unlit.darker(220)}, {0.6, theme.unlit}, {1, theme.unlitEdge}}),
             rim));
}

bool showsDigit(const QRectF& cell, Face face) {
    return face.colors > 2 && face.value > 0 && cell.width() >= 18;
}

QPointF digitCentre(const QRectF& cell, Face face) {
    return cell.center() + QPointF(1, 1) * cell.width() * (face.fixed ? 0.2 : 0.27);
}

double digitHeight(const QRectF& cell) {
    return std::max(8.0, cell.width() * 0.2);
}

void digit(QPainter& painter, const QRectF& cell, const QColor& ground, Face face) {
    centredText(painter, digitCentre(cell, face), digitHeight(cell), QString::number(face.value),
                faded(inkOn(ground), 0.85));
}

} // namespace

QRectF bodyOf(const QRectF& cell, bool flat) {
    return inset(cell, std::max(cell.width() < 4 ? 0 : 0.5, cell.width() * (flat ? 0.025 : 0.05)));
}

void halo(QPainter& painter, const QRectF& cell, const QColor& color) {
    const QRectF reach = inset(cell, -overhang * cell.width());
    QRadialGradient glow(cell.center(), reach.width() / 2);
    const QColor warm = mixed(color, 0xff7a00, qGray(color.rgb()) > 190 ? 0.45 : 0);
    glow.setStops({{0.5, faded(warm, 0.5)}, {0.78, faded(warm, 0.16)}, {1, faded(warm, 0)}});
    painter.fillRect(reach, glow);
}

void face(QPainter& painter, const QRectF& cell, const Theme& theme, Face face) {
    const QRectF body = bodyOf(cell, face.flat);
    const QColor color = theme.tile(face.value, face.colors);
    if (face.flat || !theme.glows || cell.width() < smallestDetailed) {
        const double edge = std::max(cell.width() / 60, std::min(1.0, cell.width() / 12));
        painter.fillPath(shapeOf(body, face.flat, face.fixed), color);
        if (face.value == 0 || !theme.glows)
            painter.strokePath(shapeOf(inset(body, edge / 2), face.flat, face.fixed),
                               QPen(theme.unlitEdge, edge));
    } else if (face.value == 0) {
        well(painter, body, theme, face.fixed);
    } else {
        lamp(painter, body, color, face.fixed);
    }
    if (showsDigit(cell, face))
        digit(painter, cell, color, face);
}

void valueBadge(QPainter& painter, const QRectF& cell, const Theme& theme, Face face) {
    if (!showsDigit(cell, face))
        return;
    const QColor color = theme.tile(face.value, face.colors);
    QPainterPath disc;
    disc.addEllipse(digitCentre(cell, face), 0.64 * digitHeight(cell), 0.64 * digitHeight(cell));
    painter.fillPath(disc, color);
    digit(painter, cell, color, face);
}

void cardFrame(QPainter& painter, const QRectF& cell, const Theme& theme) {
    QPainterPath frame = shapeOf(bodyOf(cell), false);
    painter.strokePath(frame, QPen(faded(Qt::white, 0.35), cell.width() * 0.03));
    frame.addRect(cell);
    painter.fillPath(frame, theme.plate);
}

void effect(QPainter& painter, const QRectF& cell, const std::vector<QPoint>& offsets,
            const QColor& ink) {
    int radius = 1;
    for (const QPoint offset : offsets)
        radius = std::max({radius, std::abs(offset.x()), std::abs(offset.y())});
    const double step = cell.width() * (radius == 1 ? 0.42 : 0.62) / (2 * radius + 1);
    const auto square = [&](QPoint offset) {
        return inset(QRectF(cell.center() + (QPointF(offset) - QPointF(0.5, 0.5)) * step,
                            QSizeF(step, step)),
                     step * 0.1);
    };
    const int grid = radius <= 3 ? radius : 0;
    for (int y = -grid; y <= grid; ++y)
        for (int x = -grid; x <= grid; ++x)
            painter.fillRect(square({x, y}), faded(ink, x == 0 && y == 0 ? 0.25 : 0.1));
    for (const QPoint offset : offsets)
        painter.fillRect(square(offset), faded(ink, 0.7));
}

void pressMark(QPainter& painter, const QRectF& cell, int times) {
    const bool small = cell.width() < smallestRoomy;
    const QPainterPath disc = circle(cell, small ? 0.32 : times > 1 ? 0.21 : 0.16);
    painter.fillPath(disc, QColor(shade));
    if (times > 1 && cell.width() >= smallestDetailed) {
        if (!small)
            strokeOnShade(painter, disc, Qt::white, cell.width() * 0.03);
        centredText(painter, cell.center(), cell.width() * (small ? 0.62 : 0.27),
                    QString::number(times), Qt::white);
    } else {
        painter.fillPath(circle(cell, small ? 0.2 : 0.115), Qt::white);
    }
}

void witnessMark(QPainter& painter, const QRectF& cell, int weight, bool numbered) {
    const double reach = cell.width() * (numbered ? 0.28 : 0.19);
    QPainterPath diamond;
    diamond.addPolygon(
        QPolygonF({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}).translated(cell.center()));
    diamond.closeSubpath();
    strokeOnShade(painter, diamond, alarmRed, cell.width() * 0.04);
    painter.fillPath(diamond, QColor(alarmRed));
    if (numbered)
        centredText(painter, cell.center(), cell.width() * 0.27, QString::number(weight), shade);
}

void suspectMark(QPainter& painter, const QRectF& cell) {
    strokeOnShade(painter, shapeOf(inset(cell, cell.width() * 0.13), false), alarmRed,
                  std::max(1.0, cell.width() * 0.045), Qt::DotLine);
}

void goalChip(QPainter& painter, const QRectF& cell, const QColor& color) {
    const QPainterPath chip =
        shapeOf({cell.topLeft() + QPointF(1, 1) * cell.width() * 0.15, cell.size() * 0.13}, false);
    painter.strokePath(chip, QPen(faded(inkOn(color), 0.5), cell.width() * 0.02));
    painter.fillPath(chip, color);
}

void hintRing(QPainter& painter, const QRectF& cell) {
    // On a small tile the press mark fills the middle, so the ring goes around it.
    const double radius = cell.width() < smallestDetailed ? 1.6
                          : cell.width() < smallestRoomy  ? 0.5
                                                          : 0.31;
    strokeOnShade(painter, circle(cell, radius), hintBlue, std::max(2.0, cell.width() * 0.075));
}

void outline(QPainter& painter, const QRectF& cell, bool flat) {
    painter.strokePath(shapeOf(inset(bodyOf(cell, flat), -cell.width() * 0.012), flat),
                       QPen(faded(Qt::white, 0.85), std::max(1.0, cell.width() * 0.022),
                            flat ? Qt::DashLine : Qt::SolidLine));
}

void focusCorners(QPainter& painter, const QRectF& cell) {
    QPainterPath corners;
    for (const QPointF side : {QPointF(1, 1), QPointF(1, -1), QPointF(-1, 1), QPointF(-1, -1)}) {
        const auto at = [&](double x, double y) {
            return cell.center() + QPointF(side.x() * x, side.y() * y) * cell.width();
        };
        corners.moveTo(at(0.46, 0.22));
        corners.lineTo(at(0.46, 0.3));
        corners.quadTo(at(0.46, 0.46), at(0.3, 0.46));
        corners.lineTo(at(0.22, 0.46));
    }
    strokeOnShade(painter, corners, hintBlue, std::max(1.5, cell.width() * 0.04));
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
