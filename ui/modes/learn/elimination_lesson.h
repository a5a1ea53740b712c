#pragma once

#include "core/solver/trace.h"
#include "ui/modes/learn/lesson.h"
#include "ui/modes/learn/matrix_view.h"

namespace lightsout {

class EliminationLesson : public Lesson {
    Q_OBJECT

public:
    explicit EliminationLesson(const Look& look);
    std::optional<Objection> objection(const Study& study) const override;

private:
    void restart() override;
    QLayout* makeTransport();
    QPushButton* makeCopyButton();
    int lastStep() const { return static_cast<int>(trace_->steps().size()); }
    void retrace();
    void goTo(int step);
    void refresh(MatrixView::Highlight pointed = {});
    QString stepText() const;
    QString endText() const;

    Board board_;
    std::optional<EliminationTrace> trace_;
    int step_ = 0;
    int solution_ = 0;
    MatrixView* matrix_;
    BoardView* view_;
    QLabel* arithmetic_ = makeLabel();
    QLabel* position_ = makeLabel({}, "quiet");
    QPushButton* nextSolution_ = makeButton(tr("Next solution"));
};

} // namespace lightsout
