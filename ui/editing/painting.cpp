#include "ui/editing/painting.h"

#include <QKeyEvent>

namespace lightsout {

Painting::Painting(BoardView* view) : QObject(view) {
    view->installEventFilter(this);
    connect(view, &BoardView::strokeBegan, this, &Painting::begin);
    connect(view, &BoardView::strokeMoved, this, &Painting::moveTo);
    connect(view, &BoardView::strokeEnded, this, &Painting::end);
    // Space paints a tile, or sets each end of a line. Shift with the arrows drags.
    connect(view, &BoardView::activated, this, [this](int tile, bool secondary) {
        const bool isSecondPoint = isUnderWay();
        if (!isSecondPoint)
            begin(tile, secondary);
        moveTo(tile);
        if (isSecondPoint || !needsTwoPoints())
            end();
    });
    connect(view, &BoardView::cursorMoved, this, [this](int tile, bool dragging) {
        if (heldByShift_ && !dragging)
            return end();
        if (dragging && !isUnderWay()) {
            begin(tile, false);
            heldByShift_ = isUnderWay();
        }
        moveTo(tile);
    });
}

void Painting::setPen(Pen pen) {
    pen_ = std::move(pen);
    drop();
}

void Painting::setBoard(const Rules& rules, const Board& board) {
    if (rules == rules_ && board == board_)
        return;
    rules_ = rules;
    board_ = board;
    stroke_.reset();
    heldByShift_ = false;
}

bool Painting::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto isKey = [&](QEvent::Type type, int key) {
        return event->type() == type && static_cast<QKeyEvent*>(event)->key() == key;
    };
    if (heldByShift_ &&
        (isKey(QEvent::KeyRelease, Qt::Key_Shift) || event->type() == QEvent::FocusOut))
        end();
    if (!isUnderWay() || !isKey(QEvent::KeyPress, Qt::Key_Escape))
        return false;
    drop();
    return true;
}

void Painting::begin(int tile, bool erases) {
    if (!isEnabled_)
        return;
    stroke_.emplace(rules_, board_, pen_, tile, erases);
    emit moved();
}

void Painting::moveTo(int tile) {
    if (!stroke_)
        return;
    stroke_->moveTo(tile);
    emit moved();
}

void Painting::end() {
    if (!stroke_)
        return;
    const Board result = std::exchange(stroke_, std::nullopt)->result();
    heldByShift_ = false;
    emit finished(result);
}

void Painting::drop() {
    stroke_.reset();
    heldByShift_ = false;
    emit moved();
}

} // namespace lightsout
