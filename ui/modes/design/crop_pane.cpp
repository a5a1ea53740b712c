#include "ui/modes/design/crop_pane.h"

#include "ui/intake/images.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace lightsout {

namespace {

QPointF topOf(const QRectF& frame) {
    return {frame.center().x(), frame.top()};
}

} // namespace

CropPane::CropPane(const QImage& image, QPointF top) : top_(top) {
    setImage(image);
    setAccessibleName(tr("Crop: drag, or use the arrow keys"));
    setCursor(Qt::OpenHandCursor);
}

void CropPane::setFrame(const Layout& board, double zoom) {
    board_ = board;
    zoom_ = zoom;
    moveTo(top_);
}

QRectF CropPane::frame() const {
    QRectF frame({}, partFor(image().size(), board_).size() / zoom_);
    frame.moveTo(top_.x() - frame.width() / 2, top_.y());
    frame.moveLeft(std::max(0.0, std::min(frame.left(), image().width() - frame.width())));
    frame.moveTop(std::max(0.0, std::min(frame.top(), image().height() - frame.height())));
    return frame & QRectF(image().rect());
}

void CropPane::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintImage(painter);
    const QRectF kept = toWidget().mapRect(frame());
    QPainterPath outside;
    outside.addRect(toWidget().mapRect(QRectF(image().rect())));
    outside.addRect(kept);
    painter.fillPath(outside, QColor(0, 0, 0, 150));
    painter.setPen(QPen(palette().color(hasFocus() ? QPalette::Link : QPalette::Highlight), 3));
    painter.drawRect(kept);
}

void CropPane::mousePressEvent(QMouseEvent* event) {
    grip_ = toImage(event->position()) - topOf(frame());
}

void CropPane::mouseMoveEvent(QMouseEvent* event) {
    moveTo(toImage(event->position()) - grip_);
}

void CropPane::wheelEvent(QWheelEvent* event) {
    emit wheeled(event->angleDelta().y() / 8);
}

void CropPane::keyPressEvent(QKeyEvent* event) {
    if (directionOf(event).isNull())
        return event->ignore();
    moveTo(topOf(frame()) + directionOf(event) * frame().width() / 25);
}

void CropPane::moveTo(QPointF top) {
    top_ = top;
    update();
    emit moved();
}

} // namespace lightsout
