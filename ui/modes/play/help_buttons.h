#pragma once

#include "ui/look/controls.h"
#include "ui/modes/play/play_controller.h"

namespace lightsout {

/// Nudge, Hint and Solution as one quiet group, each with what it would cost just now.
class HelpButtons : public QFrame {
    Q_OBJECT

public:
    HelpButtons(const PlayController& play, Mode& page);

private:
    void refresh();
    QString costText(int starsLeft) const;

    const PlayController& play_;
    Mode& page_;
    std::map<Command, QPushButton*> buttons_;
};

} // namespace lightsout
