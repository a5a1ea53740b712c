#pragma once

#include "ui/paint/solid_cube.h"

#include <QVariantAnimation>

namespace lightsout {

/// Holds the solid beside a cube's net, and turns it.
class CubeStand : public QObject {
    Q_OBJECT

public:
    /// How much of the room the solid takes from the net.
    enum class Use { None, Aside, Main };

    CubeStand();

    /// Places the solid, if a cube wants one and it fits, and returns the room left for the net.
    QRectF place(const Layout& layout, const QRectF& room, double pixelRatio, Use use);
    const SolidCube* solid() const { return solid_ ? &*solid_ : nullptr; }

    void drag(QPointF pixels);
    void turnToShow(int tile, bool animate);
    void turnToShowMostOf(const Board& lit);
    void paint(QPainter& painter, const Scene& scene, const Theme& theme, const Effects& effects);

signals:
    void turned();

private:
    void setTurn(SolidCube::Turn turn);

    Layout layout_;
    double pixelRatio_ = 1;
    SolidCube::Turn turn_ = SolidCube::firstTurn;
    std::optional<SolidCube> solid_;
    SpriteCache cache_;
    QVariantAnimation animation_;
};

} // namespace lightsout
