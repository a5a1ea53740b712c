#include "ui/paint/mark_art.h"

#include "ui/paint/theme.h"
#include "ui/paint/tile_art.h"

#include <array>
#include <numbers>

namespace lightsout::art {

namespace {

void strokeQuietly(QPainter& painter, const QPainterPath& path, double width, Ground ground,
                   double opacity) {
    if (ground)
        painter.strokePath(path, QPen(faded(inkOn(*ground), opacity), width, Qt::SolidLine,
                                      Qt::RoundCap, Qt::RoundJoin));
    else
        strokeOnShade(painter, path, Qt::white, width);
}

/// The cell, grown if need be so that a letter that is drawn to its scale can be read.
QRectF legible(const QRectF& cell) {
    return inset(cell, (cell.width() - std::clamp(58.0, cell.width(), 1.7 * cell.width())) / 2);
}

QPainterPath crossIn(const QRectF& cell, double reach) {
    QPainterPath path;
    for (const double side : {-reach, reach}) {
        path.moveTo(offCentre(cell, side, -reach));
        path.lineTo(offCentre(cell, -side, reach));
    }
    return path;
}

} // namespace

void fingerprint(QPainter& painter, const QRectF& cell, Ground ground, std::optional<int> count) {
    const QRectF tip = cell.translated(count ? -0.15 * cell.width() : 0, 0);
    // A small print has fewer ridges, so that they do not run together into a dot.
    const int ridges = cell.width() < 20 ? 1 : cell.width() < 48 ? 2 : 3;
    const double gap = (ridges == 3 ? 0.135 : 0.16) / ridges;
    QPainterPath path(offCentre(tip, 0, 0));
    path.quadTo(offCentre(tip, 0.01, 0.1), offCentre(tip, -0.03, 0.18));
    for (int ridge = 1; ridge <= ridges; ++ridge) {
        const double reach = ridge * gap;
        const double foot = 0.19 - 3.6 * reach * reach;
        const QRectF arch(offCentre(tip, -reach, -1.25 * reach),
                          offCentre(tip, reach, 1.25 * reach));
        path.moveTo(offCentre(tip, reach - 0.02, foot));
        path.quadTo(offCentre(tip, reach + 0.005, foot / 2), offCentre(tip, reach, 0));
        path.arcTo(arch, 0, 180);
        path.quadTo(offCentre(tip, -reach, foot / 2), offCentre(tip, -reach - 0.02, foot - 0.04));
    }
    strokeQuietly(painter, path, std::max(1.0, cell.width() * 0.021), ground, 0.75);
    if (!count)
        return;
    if (!ground)
        painter.fillPath(circle(cell.translated(0.15 * cell.width(), 0), 0.14), faded(shade, 0.8));
    centredText(painter, offCentre(cell, 0.15, 0), cell.width() * 0.15, QString("×%1").arg(*count),
                inkOn(ground.value_or(shade)));
}

void cross(QPainter& painter, const QRectF& cell, Ground ground) {
    strokeQuietly(painter, crossIn(cell, 0.08), std::max(1.0, cell.width() * 0.03), ground, 0.55);
}

void groupTag(QPainter& painter, const QRectF& cell, int tag) {
    struct Shape {
        QRgb color;
        int corners;
        double radius;
        double innerRadius; // of every second corner
        double firstAngle;
    };
    constexpr std::array<Shape, 3> shapes{{{0xff8ad0, 3, 0.2, 0.2, 0},
                                           {0x74e8a0, 4, 0.19, 0.19, std::numbers::pi / 4},
                                           {0xc0aaff, 10, 0.22, 0.115, 0}}};
    const auto& [color, corners, radius, innerRadius, firstAngle] = shapes[std::abs(tag) - 1];
    QPolygonF points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = firstAngle + 2 * std::numbers::pi * corner / corners;
        const double reach = corner % 2 == 0 ? radius : innerRadius;
        points << offCentre(cell, reach * std::sin(angle),
                            (corners == 4 ? 0 : 0.03) - reach * std::cos(angle));
    }
    QPainterPath shape;
    shape.addPolygon(points);
    shape.closeSubpath();
    strokeOnShade(painter, shape, color, std::max(1.2, cell.width() * 0.04));
    if (tag > 0)
        painter.fillPath(shape, QColor(color));
}

void planRing(QPainter& painter, const QRectF& cell, Ground ground) {
    strokeQuietly(painter, circle(cell, 0.13), std::max(1.0, cell.width() * 0.05), ground, 0.8);
}

void trialDisc(QPainter& painter, const QRectF& cell) {
    painter.fillPath(circle(cell, 0.27), QColor(trialInk));
    painter.strokePath(circle(cell, 0.27),
                       QPen(Qt::white, std::max(1.0, cell.width() * 0.02), Qt::DashLine));
}

void padlock(QPainter& painter, const QRectF& cell, Ground ground) {
    if (!ground) // a picture may be as white as the lock
        painter.fillPath(circle(cell, 0.26), faded(shade, 0.7));
    QPainterPath lock;
    lock.addRoundedRect({offCentre(cell, -0.1, -0.02), offCentre(cell, 0.1, 0.13)},
                        cell.width() * 0.02, cell.width() * 0.02);
    lock.moveTo(offCentre(cell, 0.06, -0.02));
    lock.arcTo({offCentre(cell, -0.06, -0.14), offCentre(cell, 0.06, -0.02)}, 0, 180);
    lock.lineTo(offCentre(cell, -0.06, -0.02));
    strokeQuietly(painter, lock, std::max(1.0, cell.width() * 0.028), ground, 0.55);
}

void goalRim(QPainter& painter, const QRectF& cell, const QColor& color, Form form) {
    const double width = std::max(1.0, cell.width() * 0.085);
    painter.strokePath(shapeOf(inset(bodyOf(cell), width), form), QPen(color, width));
}

void settledVeil(QPainter& painter, const QRectF& cell, const QColor& plate, Form form) {
    painter.fillPath(shapeOf(inset(bodyOf(cell), -0.012 * cell.width()), form), faded(plate, 0.68));
}

void stuckFlag(QPainter& painter, const QRectF& cell, Form form) {
    strokeOnShade(painter, shapeOf(inset(bodyOf(cell), cell.width() * 0.03), form), alarmRed,
                  std::max(1.5, cell.width() * 0.055));
    if (cell.width() < smallestRoomy)
        return;
    const QRectF corner = inCorner(cell, form, {1, -1});
    strokeOnShade(painter, circle(corner, 0.13), alarmRed, cell.width() * 0.03);
    painter.fillPath(circle(corner, 0.13), QColor(alarmRed));
    centredText(painter, corner.center(), cell.width() * 0.22, "!", shade);
}

void openCount(QPainter& painter, const QRectF& corner, int count, Ground ground) {
    const QColor ink = inkOn(ground.value_or(shade));
    const bool standsOut = count == 1 || count == 2;
    const double height = std::max(9.0, corner.width() * 0.18);
    if (count == 1) {
        painter.fillPath(circle(corner, 0.7 * height / corner.width()), ink);
        return centredText(painter, corner.center(), height, "1", inkOn(ink));
    }
    centredText(painter, corner.center(), height, QString::number(count),
                faded(ink, standsOut ? 1 : 0.5));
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

void orderMark(QPainter& painter, const QRectF& cell, const QString& steps) {
    tag(painter, cell.center(), cell.width() * (cell.width() < smallestRoomy ? 0.5 : 0.27), steps,
        Qt::white, cell.width() * 0.85);
}

void suspectMark(QPainter& painter, const QRectF& cell, Form form) {
    strokeOnShade(painter, shapeOf(inset(cell, cell.width() * 0.13), form), alarmRed,
                  std::max(1.0, cell.width() * 0.045), Qt::DotLine);
}

void hintRing(QPainter& painter, const QRectF& cell, bool isWide) {
    // On a small tile the press mark fills the middle, so the ring goes around it.
    const double radius = cell.width() < smallestDetailed ? 1.6
                          : cell.width() < smallestRoomy  ? 0.5
                          : isWide                        ? 0.45
                                                          : 0.31;
    strokeOnShade(painter, circle(cell, radius), hintBlue,
                  std::max(2.0, cell.width() * (isWide ? 0.055 : 0.075)));
}

void leaveAlone(QPainter& painter, const QRectF& cell, bool faint) {
    strokeOnShade(painter, crossIn(cell, faint ? 0.08 : 0.17), hintBlue,
                  std::max(1.0, cell.width() * (faint ? 0.025 : 0.07)));
}

void spotlight(QPainter& painter, const QRectF& cell, Form form) {
    strokeOnShade(painter, shapeOf(inset(bodyOf(cell), cell.width() * 0.01), form), hintBlue,
                  std::max(1.0, cell.width() * 0.04));
}

void lampLetter(QPainter& painter, const QRectF& cell, const QString& letter) {
    const QRectF corner = legible(cell).translated(QPointF(-0.29, -0.29) * cell.width());
    strokeOnShade(painter, circle(corner, 0.14), hintBlue, corner.width() * 0.03);
    painter.fillPath(circle(corner, 0.14), QColor(hintBlue));
    centredText(painter, corner.center(), corner.width() * (letter.size() > 1 ? 0.17 : 0.22),
                letter, shade);
}

void reachTag(QPainter& painter, const QRectF& cell, const QString& letters) {
    // Without the arrow, a tile that flips lamp B would seem to be a second lamp B.
    tag(painter, offCentre(cell, 0, 0.31), legible(cell).width() * 0.17, "→" + letters, hintBlue,
        0.98 * cell.width());
}

void outline(QPainter& painter, const QRectF& cell, bool isDashed, Form form) {
    strokeOnShade(painter, shapeOf(inset(bodyOf(cell), -cell.width() * 0.012), form), Qt::white,
                  std::max(1.0, cell.width() * 0.028), isDashed ? Qt::DashLine : Qt::SolidLine);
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
    strokeOnShade(painter, corners, hintBlue, std::max(3.0, cell.width() * 0.05));
}

} // namespace lightsout::art
