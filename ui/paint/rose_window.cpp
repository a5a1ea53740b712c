#include "ui/paint/rose_window.h"

#include "core/algebra/random.h"
#include "ui/paint/brushwork.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace lightsout {
namespace {

// The window has radius 1, and each part is drawn once for each petal, pointing up.

QPainterPath leaf(double from, double to, double halfWidth, double belly) {
    const double widest = from + belly * (to - from);
    QPainterPath path({0, -from});
    path.quadTo(2 * halfWidth, -widest, 0, -to);
    path.quadTo(-2 * halfWidth, -widest, 0, -from);
    return path;
}

QPainterPath roundel(double distance, double radius) {
    QPainterPath path;
    path.addEllipse({0, -distance}, radius, radius);
    return path;
}

QPainterPath sector(double radius, double degrees) {
    QPainterPath path;
    path.arcTo(-radius, -radius, 2 * radius, 2 * radius, 90 - degrees / 2, degrees);
    path.closeSubpath();
    return path;
}

void glaze(QPainter& painter, const QPainterPath& pane, int hue, bool isLit) {
    const QRectF bounds = pane.boundingRect();
    QRadialGradient glass(bounds.center(), std::max(bounds.width(), bounds.height()) * 0.6);
    glass.setColorAt(0, isLit ? QColor::fromHsv(hue % 360, 110, 255) : QColor(0x3d4160));
    glass.setColorAt(1, isLit ? QColor::fromHsv(hue % 360, 225, 205) : QColor(0x2c2f48));
    painter.setBrush(glass);
    painter.drawPath(pane);
}

} // namespace

void paintRoseWindow(QPainter& painter, const QRectF& square, const RoseWindow& window) {
    constexpr int gold = 42;
    Random random(window.seed);
    const int petals = std::clamp(window.levels, 6, 12);
    const int litPetals = window.won * petals / window.levels;
    const int hue = random.below(360);
    const int contrast = hue + random.between(120, 200);
    const double heart = random.between(16, 28) / 100.0;
    const double belly = random.between(50, 80) / 100.0;
    const double share = std::numbers::pi / petals; // half a petal's angle
    const bool isEarned = window.isEarned();

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.center());
    painter.scale(square.width() / 2.06, square.height() / 2.06);
    painter.setPen(QPen(QColor(art::shade), 0.028));
    const auto around = [&](double turn, const QPainterPath& pane, int paneHue, int litCount) {
        for (int petal = 0; petal < petals; ++petal) {
            painter.save();
            painter.rotate(360.0 * (petal + turn) / petals);
            glaze(painter, pane, paneHue, petal < litCount);
            painter.restore();
        }
    };
    const int atTheEnd = isEarned ? petals : 0;
    for (int part = 0; part < 3; ++part)
        around(part / 3.0, sector(1, 120.0 / petals), part == 0 ? gold : hue + 25, atTheEnd);
    around(0, sector(0.89, 360.0 / petals), contrast, atTheEnd);
    around(0.5, roundel(0.74, std::min(0.12, 0.36 * share)), gold, atTheEnd);
    around(0, leaf(heart / 2, 0.89, 0.5 * share, belly), hue, litPetals);
    around(0, leaf(heart + 0.12, 0.72, 0.18 * share, belly), hue + 40, litPetals);
    around(0.5, leaf(0, heart + 0.2, 0.3 * share, 0.7), contrast + 30, atTheEnd);
    glaze(painter, roundel(0, heart * 0.7), gold, isEarned);
    painter.restore();
}

} // namespace lightsout
