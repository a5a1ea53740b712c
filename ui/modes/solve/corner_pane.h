#pragma once

#include "core/picture/pixels.h"
#include "ui/editing/image_pane.h"
#include "ui/look/look.h"
#include "ui/paint/scene.h"

namespace lightsout {

/// A screenshot with the reading drawn over it, and a handle on each corner of the grid.
class CornerPane : public ImagePane {
    Q_OBJECT

public:
    explicit CornerPane(const Look& look);

    void setReading(const Quad& corners, Scene scene);
    /// Zooms to the grid and a little around it.
    void closeIn();

signals:
    void cornersMoved(const lightsout::Quad& corners);
    void tileClicked(int tile);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointF pointAt(Spot spot) const;
    QPolygonF outlineOf(int tile) const;
    QPointF handle(int corner) const;
    std::optional<int> tileAt(QPointF point) const;
    void moveCorner(QPointF to);
    void paintTile(QPainter& painter, int tile) const;

    const Look& look_;
    Quad corners_ = Quad::rectangle(0, 0, 1, 1);
    Scene scene_;
    int corner_ = 0;
    bool dragging_ = false;
};

} // namespace lightsout
