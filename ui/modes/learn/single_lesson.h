#pragma once

#include "core/game/diagnosis.h"
#include "core/game/question.h"
#include "ui/modes/learn/lesson.h"
#include "ui/tasks/inquiry.h"

namespace lightsout {

class SingleLesson : public Lesson {
    Q_OBJECT

public:
    explicit SingleLesson(const Look& look);

private:
    void restart() override;
    void pick(int tile);
    std::optional<Question> question() const;
    void refresh();

    BoardView* board_;
    QLabel* conclusion_ = makeLabel();
    std::optional<int> picked_;
    Inquiry<Question, Diagnosis> search_;
};

} // namespace lightsout
