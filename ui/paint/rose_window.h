#pragma once

// The picture that a pack earns: a window of stained glass, different for each pack. Its petals
// light up as levels are won, and the last win lights all the rest.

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
