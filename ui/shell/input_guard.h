#pragma once

#include <QPointer>
#include <QWidget>

namespace lightsout {

/// Mends these things for every widget of the program:
/// - A number that is being typed takes effect at any click or shortcut, though buttons leave the
///   focus where it is.
/// - A field keeps from the menus only the keys that it has a use for.
/// - Enter pushes the button that has the focus.
/// - Qt::WA_KeyboardFocusChange tells whether a window was last steered by keys or by the mouse.
/// - The second half of a double click never lands on something that the first half brought up.
class InputGuard : public QObject {
public:
    explicit InputGuard(QObject* owner);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPointer<QWidget> pressed_;
};

} // namespace lightsout
