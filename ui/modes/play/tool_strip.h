#pragma once

#include "ui/look/controls.h"
#include "ui/modes/play/play_controller.h"

namespace lightsout {

/// The strip under the board: tools for notes on boards that invite them.
class ToolStrip : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(lightsout::ToolStrip)

public:
    ToolStrip(PlayController& play, Mode& page);

    static bool isNeeded(const PlayController& play);
    void refresh();

private:
    void addTool(PlayTool tool, const QString& name, const QIcon& picture, const QString& tip);

    PlayController& play_;
    QButtonGroup tools_;
    QBoxLayout* toolRow_ = row({}, 2);
    QPushButton* settle_;
    QPushButton* fill_;
    QPushButton* try_;
    QPushButton* goBack_;
    QWidget* notes_;
};

} // namespace lightsout
