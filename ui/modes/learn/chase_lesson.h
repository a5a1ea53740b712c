#pragma once

#include "core/game/game.h"
#include "core/learn/table_exercise.h"
#include "ui/board/chase_table_view.h"
#include "ui/modes/learn/lesson.h"

namespace lightsout {

/// The lesson on chasing lights, in which the learner makes the chase table and then uses it.
class ChaseLesson : public Lesson {
    Q_DECLARE_TR_FUNCTIONS(lightsout::ChaseLesson)

public:
    explicit ChaseLesson(const Look& look);

    std::optional<QString> objection(const Study& study) const override;

private:
    enum Part { Using, Making };

    void restart() override;
    std::any exercise() const override { return std::tuple(making_, game_, parts_->current()); }
    void setExercise(const std::any& exercise) override;
    void openPart();
    void press(int tile);
    void chaseDown();
    void showMaking();
    QString makingText() const;
    void beginGame(const Board& start);
    void showGame();

    TableExercise making_;
    Game game_;
    std::optional<Chaser> chaser_;
    BoardView* board_;
    Segments* parts_ = new Segments({tr("Chase"), tr("Make the table")});
    QLabel* explanation_ = makeLabel();
    ChaseTableView* table_;
    QLabel* tableNote_ = makeLabel({}, "quiet");
    QPushButton* chaseDown_ = makeButton(tr("Chase it down for me"), "run");
    QPushButton* another_ = makeButton(tr("Another board"), "plus");
};

} // namespace lightsout
