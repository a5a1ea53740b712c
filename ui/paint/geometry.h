#pragma once

#include "core/board/board.h"

#include <QRectF>

namespace lightsout {

/// Where the tiles are: square, centred, and on whole device pixels.
class Geometry {
public:
    struct View {
        double zoom = 1; // 1 fits the whole board
        QPointF pan{};
    };

    Geometry() = default;
    Geometry(Size size, const QRectF& area, double pixelRatio, bool numbered, View view);
    Geometry(Size size, const QRectF& area, double pixelRatio = 1, bool numbered = false)
        : Geometry(size, area, pixelRatio, numbered, View{}) {}

    /// The proportions of a board with its rim.
    static QSizeF outerSize(Size size, bool numbered);

    double pitch() const { return pitch_; }
    /// The pan that is in effect, which never leaves an edge of the area empty needlessly.
    QPointF pan() const { return pan_; }
    QRectF tiles() const { return {origin_, QSizeF(size_.width, size_.height) * pitch_}; }
    QRectF plate() const { return tiles().adjusted(-rim_, -rim_, rim_, rim_); }
    /// A tile with its share of the gaps.
    QRectF cell(int tile) const;
    std::optional<int> tileAt(QPointF point) const;
    /// The columns and rows whose cells touch this area.
    QRect span(const QRectF& area) const;

private:
    Size size_;
    double pitch_ = 1;
    double rim_ = 0;
    QPointF origin_;
    QPointF pan_;
};

} // namespace lightsout
