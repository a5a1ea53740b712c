#pragma once

#include "core/learn/study.h"
#include "ui/board/board_view.h"
#include "ui/look/controls.h"

#include <QTimer>

#include <any>

namespace lightsout {

/// One lesson. The widget is the lesson's stage, and it has notes for the side panel.
class Lesson : public QWidget {
    Q_OBJECT

public:
    QWidget* notes() const { return notes_; }
    /// Why the lesson does not apply to these rules, if it does not.
    virtual std::optional<QString> objection(const Study& /*study*/) const { return std::nullopt; }
    void seed(std::uint64_t seed) { random_ = Random(seed); }
    void begin(const Study& study);
    /// Resumes the lesson where it was left, or begins afresh if the rules or the board differ.
    void resume(const Study& study);

    /// What the learner has done, for the same lesson in another window to go on from.
    virtual std::any exercise() const { return {}; }
    virtual void setExercise(const std::any& /*exercise*/) {}

signals:
    void playRequested(const lightsout::Rules& rules);
    void animatingChanged(bool animating);
    void taskDone();

protected:
    Lesson();

    virtual void restart() = 0;
    const Study& study() const { return study_; }
    const Rules& rules() const { return study_.rules; }
    Random& random() { return random_; }

    /// Sets the caption above the stage, which follows what the learner does.
    void tell(const QString& text) { caption_->setText(withWholeEquations(text)); }
    /// Keeps a line from breaking within an equation.
    static QString withWholeEquations(QString text);
    void arrange(QWidget* stage, std::initializer_list<Item> notes);
    /// Calls `step` at a pace to suit `count` steps, until it returns false.
    void animate(int count, const std::function<bool()>& step, int slowestMilliseconds = 450);
    void stopAnimating();
    bool isAnimating() const { return timer_.isActive(); }
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Study study_;
    bool hasBegun_ = false;
    Random random_{0};
    QLabel* caption_ = makeLabel({}, "lead");
    QWidget* notes_ = nullptr;
    QTimer timer_;
    std::function<bool()> step_;
};

} // namespace lightsout
