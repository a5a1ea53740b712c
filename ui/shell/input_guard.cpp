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

/// A number has no letters. And on X11, Qt's text fields take Ctrl+E for the End key.
bool isForTheMenus(const QKeyEvent* event, const QObject* field) {
    const bool isLetter = event->key() >= Qt::Key_A && event->key() <= Qt::Key_Z;
    if (qobject_cast<const QAbstractSpinBox*>(field))
        return isLetter && !event->matches(QKeySequence::SelectAll);
    return event->keyCombination() == (Qt::CTRL | Qt::Key_E);
}

} // namespace

InputGuard::InputGuard(QObject* owner) : QObject(owner) {
    qApp->installEventFilter(this);
}

bool InputGuard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride)
        return isForTheMenus(static_cast<QKeyEvent*>(event), watched);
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
