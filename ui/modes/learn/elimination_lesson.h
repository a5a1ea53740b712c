#pragma once

#include "core/learn/exercises.h"
#include "ui/modes/learn/lesson.h"
#include "ui/modes/learn/matrix_stage.h"
#include "ui/modes/learn/row_tools.h"
#include "ui/words/answer_words.h"

namespace lightsout {

class EliminationLesson : public Lesson {
    Q_DECLARE_TR_FUNCTIONS(lightsout::EliminationLesson)

public:
    explicit EliminationLesson(const Look& look);
    std::optional<QString> objection(const Study& study) const override;

private:
    void restart() override;
    std::any exercise() const override { return *exercise_; }
    void setExercise(const std::any& exercise) override {
        exercise_ = std::any_cast<EliminationExercise>(exercise);
        refresh();
    }
    QLayout* makeTransport();
    QPushButton* makeCopyButton();
    const EliminationTrace& trace() const { return exercise_->trace(); }
    void goTo(int step);
    void operate(const RowOperation& operation);
    void refresh();
    QString stepText() const;
    QString endText() const;

    std::optional<EliminationExercise> exercise_;
    MatrixStage* stage_;
    RowTools* tools_ = new RowTools;

    QLabel* arithmetic_ = makeLabel();
    QLabel* position_ = makeLabel({}, "quiet");
    QPushButton* nextSolution_ = makeButton(tr("Next solution"));
};

} // namespace lightsout
