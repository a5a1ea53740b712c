#pragma once

#include "ui/modes/play/play_controller.h"

class QToolButton;

namespace lightsout {

class QuickStarts : public QWidget {
    Q_OBJECT

public:
    QuickStarts(const Look& look, PlayController& play);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void paintIcons();

    const Look& look_;
    std::optional<Theme> painted_;
    std::vector<QToolButton*> buttons_;
};

} // namespace lightsout
