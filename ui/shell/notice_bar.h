#pragma once

#include "ui/look/controls.h"
#include "ui/services/notices.h"

#include <QTimer>

namespace lightsout {

/// Floats over the header beside the tabs, so that a notice neither moves nor hides the game. Only
/// a long one covers the menus.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar(Notices& notices, QWidget* window, const QWidget* lastTab, const QWidget* menus);
    void place();

private:
    void refresh();

    Notices& notices_;
    const QWidget* lastTab_;
    const QWidget* menus_;
    QLabel* text_ = makeLabel();
    QPushButton* action_ = makeButton({});
    QTimer timeout_;
};

} // namespace lightsout
