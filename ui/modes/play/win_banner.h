#pragma once

#include "core/game/progress.h"
#include "ui/look/controls.h"
#include "ui/look/look.h"

namespace lightsout {

class WinBanner : public QFrame {
    Q_OBJECT

public:
    explicit WinBanner(const Look& look);

    void setWin(const Win& win, bool parIsProven, bool showsTime);
    QPushButton* nextButton() const { return next_; }

private:
    const Look& look_;
    QLabel* stars_;
    QLabel* heading_;
    QLabel* detail_;
    QPushButton* next_;
};

} // namespace lightsout
