#include "ui/modes/learn/lesson.h"

namespace lightsout {

Lesson::Lesson() {
    caption_->setAlignment(Qt::AlignCenter);

    connect(&timer_, &QTimer::timeout, this, [this] {
        if (!step_())
            stopAnimating();
    });
}

void Lesson::begin(const Study& study) {
    stopAnimating();
    study_ = study;
    hasBegun_ = true;
    restart();
}

void Lesson::resume(const Study& study) {
    if (!hasBegun_ || study.rules != study_.rules || study.brought != study_.brought)
        begin(study);
}

QString Lesson::withWholeEquations(QString text) {
    for (const QChar sign : {u'=', u'+', u'×'})
        text.replace(QString(" %1 ").arg(sign), QString("\u00a0%1\u00a0").arg(sign));
    return text;
}

void Lesson::arrange(QWidget* stage, std::initializer_list<Item> notes) {
    setLayout(column({caption_, {stage, 1}}));
    setFocusProxy(stage);
    notes_ = boxed(column(notes, 10));
}

void Lesson::animate(int count, const std::function<bool()>& step, int slowestMilliseconds) {
    step_ = step;
    timer_.start(std::clamp(6'000 / std::max(count, 1), 30, slowestMilliseconds));
    emit animatingChanged(true);
}

void Lesson::stopAnimating() {
    timer_.stop();
    emit animatingChanged(false);
}

/// The caption keeps room for three lines, so that the stage stays put as its words change.
void Lesson::resizeEvent(QResizeEvent* /*event*/) {
    caption_->ensurePolished();
    caption_->setMinimumHeight(3 * caption_->fontMetrics().lineSpacing() + 2);
}

void Lesson::hideEvent(QHideEvent* /*event*/) {
    stopAnimating();
}

} // namespace lightsout
