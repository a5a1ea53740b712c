#pragma once

#include "core/board/board.h"
#include "core/board/layout.h"
#include "ui/editing/image_pane.h"

namespace lightsout {

/// A frame with the board's proportions, which is dragged or nudged over an image.
class CropPane : public ImagePane {
    Q_OBJECT

public:
    /// The frame hangs from this point, the middle of its top edge, so that a head stays in it.
    CropPane(const QImage& image, QPointF top);

    /// Sets the frame's shape. At zoom 1 it is the largest that fits; below 1 it takes in more.
    void setFrame(const Layout& board, double zoom);
    /// The frame, in the image's pixels.
    QRectF frame() const;

signals:
    void moved();
    void wheeled(int steps);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveTo(QPointF top);

    Layout board_{{1, 1}};
    double zoom_ = 1;
    QPointF top_;
    QPointF grip_;
};

} // namespace lightsout
