#pragma once

#include "core/learn/exercises.h"
#include "ui/modes/learn/lesson.h"

class QListWidget;

namespace lightsout {

class QuietLesson : public Lesson {
    Q_DECLARE_TR_FUNCTIONS(lightsout::QuietLesson)

public:
    explicit QuietLesson(const Look& look);
    std::optional<QString> objection(const Study& study) const override;

private:
    using Part = QuietExercise::Part;

    void restart() override;
    std::any exercise() const override { return *exercise_; }
    void setExercise(const std::any& exercise) override;
    QString explanation() const;
    void pick(int tile);
    void watch();
    void refresh();
    void showPresses();
    void showParities();

    std::optional<QuietExercise> exercise_;
    BoardView* view_;
    Segments* parts_ = new Segments({tr("Patterns"), tr("Solutions"), tr("Parities")});
    QLabel* explanation_ = makeLabel();
    QListWidget* list_;
    QPushButton* watch_ = makeButton(tr("Watch the presses"), "run", "primary");
};

} // namespace lightsout
