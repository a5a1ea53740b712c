#include "ui/shell/input_guard.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QMouseEvent>

namespace lightsout {
namespace {

/// The innermost one, even while the event is passing up through its parents.
QWidget* widgetUnder(const QEvent* event, const QObject* receiver) {
    const QWidget* window = static_cast<const QWidget*>(receiver)->window();
    const QPointF position = static_cast<const QMouseEvent*>(event)->globalPosition();
    return window->childAt(window->mapFromGlobal(position).toPoint());
}

void commitNumber(const QWidget* clicked) {
    auto* box = qobject_cast<QAbstractSpinBox*>(QApplication::focusWidget());
    if (box && box != clicked && !box->isAncestorOf(clicked))
        box->interpretText();
}

} // namespace

InputGuard::InputGuard(QObject* owner) : QObject(owner) {
    qApp->installEventFilter(this);
}

bool InputGuard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Shortcut)
        commitNumber(nullptr);
    if (event->type() == QEvent::MouseButtonPress && watched->isWidgetType()) {
        pressed_ = widgetUnder(event, watched);
        commitNumber(pressed_);
    }
    return event->type() == QEvent::MouseButtonDblClick && watched->isWidgetType() &&
           pressed_ != widgetUnder(event, watched);
}

} // namespace lightsout
