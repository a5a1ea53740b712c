#pragma once

#include "core/learn/derivation.h"
#include "ui/modes/learn/lesson.h"
#include "ui/modes/learn/matrix_stage.h"

namespace lightsout {

/// A lesson that leads through a Derivation, and is its own task.
class DerivationLesson : public Lesson {
    Q_DECLARE_TR_FUNCTIONS(lightsout::DerivationLesson)

public:
    DerivationLesson(const Look& look, Topic topic);

private:
    void restart() override;
    std::any exercise() const override { return lesson_; }
    void setExercise(const std::any& exercise) override;
    QWidget* makeSolutions(const Look& look);
    void clearAllColumns();
    void follow(bool wasRight);
    void refresh();
    Scene scene() const;

    Derivation lesson_;
    QImage picture_;
    MatrixStage* stage_;
    QSpinBox* number_ = makeSpinBox(tr("Your answer"), 0, 99);
    QPushButton* goOn_ = makeButton(tr("Go on"), {}, "primary");
    QLabel* solutionsHeading_ = makeLabel(tr("Solutions found"), "quiet");
    QWidget* needButtons_ = nullptr;
    QWidget* numberRow_ = nullptr;
    QWidget* columnButtons_ = nullptr;
    std::vector<BoardCanvas*> solutions_;
};

} // namespace lightsout
