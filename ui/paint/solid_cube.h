#pragma once

#include "ui/paint/board_painter.h"

namespace lightsout {

/// The cube as a solid. Each face in view is its part of the net, painted in perspective, so
/// whatever a net can show is on the solid too.
class SolidCube {
public:
    /// In degrees: x turns it to the right about its upright, and y tips its top towards the
    /// viewer.
    using Turn = QPointF;
    static constexpr Turn firstTurn{-32, 26};

    SolidCube(const Layout& layout, const QRectF& area, double pixelRatio, Turn turn = firstTurn);

    const QRectF& area() const { return area_; }
    std::optional<int> tileAt(QPointF point) const;
    /// The turn that shows this tile well: the present one if it does, or else one close to it.
    Turn turnToShow(int tile) const;
    /// Of the views on to its eight corners, the first in which the most of these tiles show.
    Turn turnToShowMostOf(const Board& tiles) const;

    void paint(QPainter& painter, const Scene& scene, const Theme& theme,
               PaintOptions options) const;

private:
    struct Face {
        QRectF inNet;
        QTransform toView;
        double facing; // from 0 at the edge of view to 1 straight on
    };

    QRectF partOfNet(const CubeFace& face) const;
    const CubeFace& faceOf(int tile) const;

    int side_;
    QRectF area_;
    Turn turn_;
    Geometry net_;
    std::vector<Face> inView_;
};

} // namespace lightsout
