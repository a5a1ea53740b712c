#include "ui/look/search_bar.h"

#include "ui/look/controls.h"
#include "ui/services/wording.h"

#include <QProgressBar>

namespace lightsout {

SearchBar::SearchBar(Background& background)
    : background_(background), text_(makeLabel({}, "quiet")), bar_(new QProgressBar) {
    bar_->setTextVisible(false);
    setLayout(row({{column({text_, bar_}), 1},
                   onClick(makeButton(tr("Stop")), [this] { background_.hurry(); })}));
    hide();
    delay_.setSingleShot(true);
    delay_.setInterval(250);
    connect(&delay_, &QTimer::timeout, this, [this] { setVisible(background_.isBusy()); });
    connect(&background, &Background::progressed, this, [this](const SearchProgress& progress) {
        text_->setText(tr("Best so far: %1").arg(pressesText(progress.length)));
        bar_->setRange(0, progress.share ? 100 : 0);
        bar_->setValue(qRound(100 * progress.share.value_or(0)));
    });
}

void SearchBar::refresh() {
    if (!background_.isBusy()) {
        delay_.stop();
        bar_->setRange(0, 100); // without a range it would animate at rest
        hide();
    } else if (isHidden() && !delay_.isActive()) {
        text_->setText(tr("Working…"));
        bar_->reset();
        delay_.start();
    }
}

} // namespace lightsout
