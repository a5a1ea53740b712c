#pragma once

#include "ui/paint/solid_cube.h"

#include <QVariantAnimation>

namespace lightsout {

/// Holds the solid beside a cube's net, and turns it.
class CubeStand : public QObject {
    Q_OBJECT

public:
    CubeStand();

    /// Gives what is left of the room for the net. That is all of it for any other board, and where
    /// the solid is not wanted or there is too little space.
    QRectF place(const Layout& layout, const QRectF& room, double pixelRatio, bool isWanted);
    /// Null while there is none.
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
