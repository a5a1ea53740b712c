#pragma once

#include "core/play/daily.h"
#include "ui/look/controls.h"
#include "ui/modes/mode.h"

namespace lightsout {

class DailyCard : public QFrame {
    Q_OBJECT

public:
    explicit DailyCard(Context& context);

signals:
    void chosen(const lightsout::Source& source);

private:
    void play(Daily daily);
    void refresh();

    Context& context_;
    QLabel* state_ = makeLabel({}, "quiet");
    QPushButton* classic_ = makeButton({});
    QPushButton* logic_ = makeButton({});
};

} // namespace lightsout
