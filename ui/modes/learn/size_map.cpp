#include "ui/modes/learn/size_map.h"

#include "ui/look/controls.h"

#include <QPainter>

#include <bit>

namespace lightsout {
namespace {

constexpr int bands = 7; // colour bands: 0, 1, 2 to 3, 4 to 7, and so on

} // namespace

SizeMap::SizeMap(const Look& look) : look_(look), values_(side * side) {
    setAccessibleName(tr("Map of sizes: the arrow keys move, and Enter plays"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(200, 200);
}

void SizeMap::clear(Size cursor) {
    values_.assign(side * side, std::nullopt);
    moveCursor({std::min(cursor.width, side), std::min(cursor.height, side)});
}

void SizeMap::setValue(Size size, int value) {
    values_[indexOf(size)] = value;
    update();
}

void SizeMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (int height = 1; height <= side; ++height)
        for (int width = 1; width <= side; ++width) {
            const std::optional<int> known = value({width, height});
            painter.fillRect(cell({width, height}), known ? colorOf(*known) : look_.theme().line);
        }
    paintAxes(painter);
    paintLegend(painter);
    for (const QPen& pen : {QPen(Qt::black, 4), QPen(Qt::white, 2)}) {
        painter.setPen(pen);
        painter.drawRect(cell(cursor_).adjusted(-2, -2, 2, 2));
    }
}

void SizeMap::paintAxes(QPainter& painter) const {
    painter.setPen(look_.theme().quietText);
    const double room = lines(1.5);
    for (const int number : {1, 10, 20, 30, 40, 50}) {
        const QRectF across = cell({number, 1});
        const QRectF down = cell({1, number});
        painter.drawText(QRectF(across.center().x() - room, across.top() - room, 2 * room, room),
                         Qt::AlignCenter, QString::number(number));
        painter.drawText(QRectF(down.left() - room - 5, down.center().y() - room, room, 2 * room),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(number));
    }
}

void SizeMap::paintLegend(QPainter& painter) const {
    const QRectF map = cell({1, 1}) | cell({side, side});
    for (int band = 0; band < bands; ++band) {
        const int lowest = (1 << band) / 2;
        const QRectF swatch(map.left() + band * map.width() / bands, map.bottom() + 8,
                            map.width() / bands, lines(1.3));
        painter.fillRect(swatch, colorOf(lowest));
        painter.setPen(inkOn(colorOf(lowest)));
        painter.drawText(swatch, Qt::AlignCenter, QString::number(lowest) + (band < 2 ? "" : "+"));
    }
}

void SizeMap::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && moveCursorTo(event->position()))
        emit chosen(cursor_);
}

void SizeMap::keyPressEvent(QKeyEvent* event) {
    const auto is = [&](int key) { return event->key() == key ? 1 : 0; };
    const Size next{cursor_.width + is(Qt::Key_Right) - is(Qt::Key_Left),
                    cursor_.height + is(Qt::Key_Down) - is(Qt::Key_Up)};
    if (is(Qt::Key_Return) + is(Qt::Key_Enter) + is(Qt::Key_Space) > 0)
        emit chosen(cursor_);
    else if (next == cursor_ || !moveCursor(next))
        event->ignore();
}

QRectF SizeMap::cell(Size size) const {
    const QRectF room =
        QRectF(rect()).adjusted(lines(1.9), lines(1.5), -lines(0.6), -lines(1.3) - 8);
    const double pitch = std::max(1.0, std::floor(std::min(room.width(), room.height()) / side));
    const QPointF origin = (room.center() - QPointF(side, side) * pitch / 2).toPoint();
    return {origin + QPointF(size.width - 1, size.height - 1) * pitch, QSizeF(pitch, pitch)};
}

QColor SizeMap::colorOf(int value) const {
    return look_.theme().tile(
        std::min<int>(std::bit_width(static_cast<unsigned>(value)), bands - 1), bands);
}

bool SizeMap::moveCursor(Size size) {
    if (!Size{side, side}.contains(size.width - 1, size.height - 1))
        return false;
    cursor_ = size;
    update();
    emit cursorMoved();
    return true;
}

bool SizeMap::moveCursorTo(QPointF point) {
    const QRectF first = cell({1, 1});
    const QPointF place = (point - first.topLeft()) / first.width();
    return moveCursor({qFloor(place.x()) + 1, qFloor(place.y()) + 1});
}

} // namespace lightsout
