#pragma once

#include "core/game/game.h"
#include "core/solver/chase.h"
#include "ui/board/chase_table_view.h"
#include "ui/modes/learn/lesson.h"

namespace lightsout {

class ChaseLesson : public Lesson {
    Q_OBJECT

public:
    explicit ChaseLesson(const Look& look);
    std::optional<Objection> objection(const Study& study) const override;

private:
    void restart() override;
    void refresh();

    Game game_;
    std::optional<Chaser> chaser_;
    BoardView* board_;
    ChaseTableView* table_;
    QLabel* tableNote_ = makeLabel({}, "quiet");
};

} // namespace lightsout
