#pragma once

#include "core/coach/forcing_exercise.h"
#include "ui/modes/learn/lesson.h"

namespace lightsout {

class ForcingLesson : public Lesson {
    Q_OBJECT

public:
    explicit ForcingLesson(const Look& look);

    std::optional<Objection> objection(const Study& study) const override;

private:
    void restart() override;
    void answer(bool presses);
    void refresh();
    QString questionText() const;
    QString reasonText() const;

    std::optional<ForcingExercise> exercise_;
    BoardView* board_;
    Segments* depths_;
    QPushButton* press_ = makeButton(tr("Press it"), {}, "primary");
    QPushButton* leave_ = makeButton(tr("Leave it"), {}, "primary");
};

} // namespace lightsout
