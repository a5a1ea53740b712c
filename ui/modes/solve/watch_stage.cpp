#include "ui/modes/solve/watch_stage.h"

#include "ui/look/announcement.h"
#include "ui/look/icons.h"
#include "ui/modes/solve/watch_words.h"

#include <QKeyEvent>

namespace lightsout {

WatchStage::WatchStage(Notices& notices) : notices_(notices) {
    QLabel* sign = makeLabel(tr("Watching your screen"), "good");
    for (QLabel* label : {sign, heading_, detail_})
        label->setAlignment(Qt::AlignCenter);
    detail_->setMinimumHeight(lines(4)); // so that the buttons stay put
    aim_->setWordWrap(false);
    swatch_->setFixedSize(lines(2), lines(2));
    swatch_->setFrameShape(QFrame::Box);
    swap_->setToolTip(tr("Aim for another colour"));
    aimRow_ = boxed(row({nullptr, aim_, swatch_, swap_, nullptr}, 10));
    QFrame* card = boxed(column({sign, heading_, detail_, row({nullptr, skip_, nullptr}), aimRow_,
                                 row({nullptr, otherBoard_, stop_, nullptr})},
                                14),
                         "coach", 20);
    setLayout(column({nullptr, card, nullptr}));
    notes_ = boxed(column({makeLabel(tr("A ring shows the next press on your game itself. Each "
                                        "press is checked, and other rules are learned."),
                                     "lead"),
                           makeLabel(tr("Nothing that is seen is kept or sent, and nothing is "
                                        "clicked for you. Watching stops when you press Esc here "
                                        "or leave Solve, and after %n minutes with no change.",
                                        nullptr, static_cast<int>(GameWatch::patience.count())),
                                     "quiet"),
                           nullptr},
                          12));
    setFocusPolicy(Qt::ClickFocus);
    hide();
    notes_->hide();

    onClick(swap_, [this] { watcher_->aimAtNextColor(); });
    onClick(skip_, [this] { watcher_->skipTile(); });
    onClick(otherBoard_, [this] {
        notices_.moveOn();
        watcher_->takeOtherBoard();
    });
    onClick(stop_, [this] { stop(); });
}

void WatchStage::start(const Rules& setRules) {
    notices_.moveOn();
    watcher_ = std::make_unique<ScreenWatcher>(setRules, nullptr);
    connect(watcher_.get(), &ScreenWatcher::changed, this, &WatchStage::refresh);
    connect(watcher_.get(), &ScreenWatcher::foundNoOtherBoard, this,
            [this] { notices_.post({tr("No other grid is in sight.")}); });
    // The watcher must not be deleted while its own signal is being sent.
    connect(
        watcher_.get(), &ScreenWatcher::becameIdle, this,
        [this] {
            stop();
            notices_.post({tr("Watching has stopped, since nothing changed for a while.")});
        },
        Qt::QueuedConnection);
    refresh();
    emit startedOrStopped();
}

void WatchStage::stop() {
    if (std::exchange(watcher_, nullptr))
        emit startedOrStopped();
}

void WatchStage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        stop();
    else
        event->ignore();
}

void WatchStage::refresh() {
    const auto [heading, detail] = wordsOf(*watcher_);
    if (heading != heading_->text() && isVisible())
        announce(this, heading);
    heading_->setText(heading);
    detail_->setText(detail);
    skip_->setVisible(watcher_->watch().rules().isLearning());
    otherBoard_->setVisible(watcher_->watch().hasBoard());
    aimRow_->setVisible(watcher_->watch().hasBoard());
    if (watcher_->watch().hasBoard())
        refreshAim();
}

void WatchStage::refreshAim() {
    const GameWatch& watch = watcher_->watch();
    const std::optional<Color> winner = watcher_->eye()->key().swatchOf(watch.winner());
    const auto [red, green, blue] =
        winner ? *winner : *watcher_->eye()->key().swatchOf(1 - watch.winner());
    QPixmap swatch(swatch_->size());
    swatch.fill(QColor(qRound(red), qRound(green), qRound(blue)));
    swatch_->setPixmap(swatch);
    aim_->setText(winner ? tr("The aim is every tile like this:")
                         : tr("The aim is no tile like this:"));
    const bool isOffered = watch.hasWon() || watch.phase() == GameWatch::Phase::Unsolvable;
    setRole(swap_, isOffered ? "primary" : "");
    swap_->setIcon(icon("swap", isOffered ? QPalette::HighlightedText : QPalette::ButtonText));
}

} // namespace lightsout
