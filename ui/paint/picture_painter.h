#pragma once

#include "ui/paint/geometry.h"

#include <QPainter>
#include <QPainterPath>

namespace lightsout {

/// Paints parts of a picture that lies across the whole board.
class PicturePainter {
public:
    /// For SVG and PDF each part is an image of its own, since Qt's SVG output ignores a source
    /// rectangle, a clip and a textured brush.
    PicturePainter(QPainter& painter, const QImage& picture, const Layout& layout,
                   const Geometry& geometry, bool isVector);

    void paint(const QRectF& part) const;
    void paint(const QPainterPath& shape) const;

private:
    QPainter& painter_;
    const QImage& picture_;
    QTransform toPicture_;
    bool isVector_;
};

} // namespace lightsout
