#pragma once

#include "core/learn/forcing_exercise.h"
#include "ui/modes/learn/lesson.h"

namespace lightsout {

class ForcingLesson : public Lesson {
    Q_DECLARE_TR_FUNCTIONS(lightsout::ForcingLesson)

public:
    explicit ForcingLesson(const Look& look);

private:
    void restart() override;
    std::any exercise() const override { return std::tuple(exercise_, chain_, depths_->current()); }
    void setExercise(const std::any& exercise) override;
    void answer(bool presses);
    void refresh();
    void showChain();
    QString questionText() const;
    QString reasonText() const;

    std::optional<ForcingExercise> exercise_;
    std::optional<ChainExercise> chain_; // in its place
    BoardView* board_;
    Segments* depths_ = new Segments({tr("1 lamp"), tr("2 lamps"), tr("3 lamps"), tr("Chain")});
    QPushButton* press_ = makeButton(tr("Press it"), {}, "primary");
    QPushButton* leave_ = makeButton(tr("Leave it"), {}, "primary");
};

} // namespace lightsout
