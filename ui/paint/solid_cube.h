#pragma once

#include "ui/paint/board_painter.h"

namespace lightsout {

/// The cube as a solid, whose faces are parts of the net in perspective, with all their marks.
class SolidCube {
public:
    /// The cube's angle in degrees: x turns it to the right, and y tips its top towards the viewer.
    using Turn = QPointF;
    static constexpr Turn firstTurn{-32, 26};

    SolidCube(const Layout& layout, const QRectF& area, double pixelRatio, Turn turn = firstTurn);

    const QRectF& area() const { return area_; }
    std::optional<int> tileAt(QPointF point) const;
    /// The turn that shows this tile well: the present one if it does, or else one close to it.
    Turn turnToShow(int tile) const;
    /// The turn, among the views of the cube's eight corners, that shows the most of these tiles.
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
