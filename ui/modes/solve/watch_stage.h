#pragma once

#include "ui/look/controls.h"
#include "ui/modes/solve/screen_watcher.h"
#include "ui/words/notices.h"

namespace lightsout {

/// Takes the place of Solve's board while another game is watched. It shows no grid, since the
/// watch would find that one too.
class WatchStage : public QWidget {
    Q_OBJECT

public:
    explicit WatchStage(Notices& notices);

    /// What goes into the side panel meanwhile.
    QWidget* notes() const { return notes_; }
    bool isWatching() const { return watcher_ != nullptr; }
    void start(const Rules& setRules);
    void stop();

signals:
    void startedOrStopped();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void refreshAim();

    Notices& notices_;
    std::unique_ptr<ScreenWatcher> watcher_;
    QLabel* heading_ = makeLabel({}, "figure");
    QLabel* detail_ = makeLabel({}, "lead");
    QLabel* aim_ = makeLabel();
    QLabel* swatch_ = new QLabel;
    QPushButton* swap_ = makeButton(tr("Swap"), "swap");
    QWidget* aimRow_;
    QPushButton* skip_ = makeButton(tr("That tile does nothing"));
    QPushButton* otherBoard_ = makeButton(tr("Other grid"), "screen");
    QPushButton* stop_ = makeButton(tr("Stop watching"), "close");
    QWidget* notes_;
};

} // namespace lightsout
