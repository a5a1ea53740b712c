#pragma once

#include "ui/modes/learn/lesson.h"
#include "ui/services/background.h"

namespace lightsout {

class SingleLesson : public Lesson {
    Q_OBJECT

public:
    explicit SingleLesson(const Look& look);

private:
    void restart() override;
    void pick(int tile);

    BoardView* board_;
    QLabel* conclusion_ = makeLabel();
    Background search_{this};
};

} // namespace lightsout
