#pragma once

#include "core/game/game.h"
#include "core/solver/chase.h"
#include "ui/modes/learn/lesson.h"

class QTreeWidget;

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
    QTreeWidget* table_;
    QLabel* tableNote_ = makeLabel({}, "quiet");
};

} // namespace lightsout
