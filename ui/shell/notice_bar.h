#pragma once

#include "ui/look/controls.h"
#include "ui/services/notices.h"

#include <QTimer>

namespace lightsout {

/// Floats over the top of its parent, so that a notice never moves the board.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar(Notices& notices, QWidget* parent);
    void place();

private:
    void refresh();

    Notices& notices_;
    QLabel* text_ = makeLabel();
    QPushButton* action_ = makeButton({});
    QTimer timeout_;
};

} // namespace lightsout
