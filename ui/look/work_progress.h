#pragma once

#include "ui/tasks/background.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace lightsout {

/// A progress bar with a Stop button, which appears when background work takes a while.
class WorkProgress : public QWidget {
    Q_OBJECT

public:
    /// What to show once the work was stopped with nothing to give.
    enum class Stopped { Nothing, TryAgain };

    explicit WorkProgress(Background& background, Stopped stopped = Stopped::Nothing);
    /// Updates the bar and its button. Call it whenever work may have begun or ended.
    void refresh();
    /// While there is no work, shows a button that emits moreWanted.
    void offerMore(bool offers);

signals:
    void moreWanted();

private:
    void forgetProgress();

    Background& background_;
    Stopped stopped_;
    QLabel* text_;
    QProgressBar* bar_;
    QPushButton* button_;
    QTimer delay_;
    bool offersMore_ = false;
};

} // namespace lightsout
