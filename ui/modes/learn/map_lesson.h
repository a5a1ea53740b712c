#pragma once

#include "ui/modes/learn/lesson.h"
#include "ui/modes/learn/size_map.h"
#include "ui/tasks/background.h"

namespace lightsout {

class MapLesson : public Lesson {
    Q_DECLARE_TR_FUNCTIONS(lightsout::MapLesson)

public:
    explicit MapLesson(const Look& look);
    std::optional<QString> objection(const Study& study) const override;

private:
    void restart() override;
    void describeCursor();
    QLayout* makeAnswerField();

    SizeMap* map_;
    Background filling_{this};
};

} // namespace lightsout
