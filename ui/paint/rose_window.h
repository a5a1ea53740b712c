#pragma once

// The stained glass that a pack earns. Wins light its petals, and the last win lights the rest.

#include <QColor>
#include <QRectF>

class QPainter;

namespace lightsout {

struct RoseWindow {
    quint64 seed = 0;
    int levels = 1;
    int won = 0;

    bool isEarned() const { return won == levels; }
    bool operator==(const RoseWindow&) const = default;
};

void paintRoseWindow(QPainter& painter, const QRectF& square, const RoseWindow& window);

} // namespace lightsout
