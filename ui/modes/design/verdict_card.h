#pragma once

#include "ui/look/controls.h"
#include "ui/look/work_progress.h"
#include "ui/modes/design/design_controller.h"

namespace lightsout {

/// Says whether the picture can be reached, and offers the mends if it cannot.
class VerdictCard : public QFrame {
    Q_OBJECT

public:
    /// `next` shows in place of the mends, once there is nothing to mend.
    VerdictCard(DesignController& design, QWidget* next);

    void refresh();
    std::optional<Mend> previewed() const { return previewed_; }

signals:
    void previewChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showSolution(const DesignController::Verdict& verdict);
    void showObstacle(const DesignController::Verdict& verdict);

    DesignController& design_;
    QLabel* heading_ = makeLabel({}, "heading");
    QLabel* detail_ = makeLabel({}, "quiet");
    WorkProgress* searchProgress_;
    WorkProgress* scrambleProgress_;
    QWidget* next_;
    std::array<QPushButton*, 3> mends_{};
    std::optional<Mend> previewed_;
};

} // namespace lightsout
