#pragma once

#include <QPointer>
#include <QWidget>

namespace lightsout {

/// Mends three things for every widget of the program. A number that is being typed takes effect at
/// any click or shortcut, though buttons leave the focus where it is. A field keeps from the menus
/// only the keys that it has a use for. And the second half of a double click never lands on
/// something that the first half brought up.
class InputGuard : public QObject {
public:
    explicit InputGuard(QObject* owner);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPointer<QWidget> pressed_;
};

} // namespace lightsout
