#include "ui/look/work_progress.h"

#include "ui/look/controls.h"
#include "ui/words/answer_words.h"

#include <QProgressBar>

namespace lightsout {

WorkProgress::WorkProgress(Background& background, Stopped stopped)
    : background_(background), stopped_(stopped), text_(makeLabel({}, "quiet")),
      bar_(new QProgressBar), button_(makeButton({})) {
    bar_->setTextVisible(false);
    setLayout(row({{column({text_, bar_}), 1}, button_}));
    onClick(button_, [this] {
        if (background_.isBusy())
            return background_.hurry();
        offersMore_ ? emit moreWanted() : background_.tryAgain();
        refresh();
    });
    hide();
    delay_.setSingleShot(true);
    delay_.setInterval(250);
    connect(&delay_, &QTimer::timeout, this, [this] { setVisible(background_.isBusy()); });
    connect(&background, &Background::began, this, &WorkProgress::forgetProgress);
    connect(&background, &Background::progressed, this, [this](const SearchProgress& progress) {
        text_->setText(progressText(progress));
        bar_->setRange(0, progress.share ? 100 : 0);
        bar_->setValue(qRound(100 * progress.share.value_or(0)));
    });
}

void WorkProgress::refresh() {
    const bool busy = background_.isBusy();
    const bool wasBusy = !bar_->isHidden() && (!isHidden() || delay_.isActive());
    button_->setText(busy ? tr("Stop") : offersMore_ ? tr("Search on") : tr("Try again"));
    bar_->setVisible(busy);
    if (!busy) {
        delay_.stop();
        bar_->setRange(0, 100); // without a range it would animate at rest
        text_->setText(offersMore_ ? tr("A proof may take long.") : tr("Stopped."));
        setVisible(offersMore_ || (background_.gaveUp() && stopped_ == Stopped::TryAgain));
    } else if (!wasBusy) {
        setVisible(button_->hasFocus()); // it was just pressed, and keeps the keyboard
        forgetProgress();
        delay_.start();
    }
}

void WorkProgress::offerMore(bool offers) {
    offersMore_ = offers;
    refresh();
}

void WorkProgress::forgetProgress() {
    text_->setText(tr("Working…"));
    bar_->reset();
}

} // namespace lightsout
