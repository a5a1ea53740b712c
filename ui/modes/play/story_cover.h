#pragma once

#include "ui/look/controls.h"
#include "ui/modes/play/passage.h"

namespace lightsout {

/// The card that tells a puzzle's story before its board is shown.
class StoryCover : public QWidget {
    Q_OBJECT

public:
    StoryCover();

    void tell(const QString& title, const QString& story);
    QPushButton* beginButton() const { return begin_; }

private:
    QLabel* title_ = makeLabel({}, "figure");
    Passage* story_ = new Passage(0.55);
    QPushButton* begin_ = makeButton(tr("Begin"), "run", "primary");
};

} // namespace lightsout
