#pragma once

#include "ui/look/controls.h"
#include "ui/modes/solve/solve_controller.h"

namespace lightsout {

/// The first questions about a screenshot, asked in its own tiles: in which order a press steps
/// through the colours, and which of them wins.
class ColorCard : public QFrame {
    Q_OBJECT

public:
    explicit ColorCard(SolveController& solve);

private:
    void choose(int value);
    QPixmap pictureOf(int value, int tilesAcross) const;
    void refresh();

    SolveController& solve_;
    QLabel* question_ = makeLabel({}, "heading");
    QLabel* advice_ = makeLabel({}, "quiet");
    std::vector<QPushButton*> choices_;
    QPushButton* confirm_ = makeButton(tr("That’s the order"), {}, "primary");
    QPushButton* reorder_ = makeIconButton(tr("Change the order of the colours"), "swap");
    std::optional<int> held_; ///< to be swapped with the next that is clicked
};

} // namespace lightsout
