#pragma once

#include "core/learn/tasks.h"
#include "ui/board/chase_table_view.h"
#include "ui/modes/learn/lesson.h"

namespace lightsout {

/// The stage that shows in place of a lesson while its BoardTask is tried.
class TaskStage : public Lesson {
    Q_DECLARE_TR_FUNCTIONS(lightsout::TaskStage)

public:
    explicit TaskStage(const Look& look);

    void setTopic(Topic topic) { topic_ = topic; }

private:
    void restart() override;
    std::any exercise() const override { return *task_; }
    void setExercise(const std::any& exercise) override {
        task_ = std::any_cast<BoardTask>(exercise);
        refresh();
    }
    void refresh();
    QString failureText() const;
    QString instruction() const;

    Topic topic_ = Topic::Order;
    std::optional<BoardTask> task_;
    BoardView* board_;
    ChaseTableView* table_;
};

} // namespace lightsout
