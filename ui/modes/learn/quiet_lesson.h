#pragma once

#include "ui/modes/learn/lesson.h"

class QListWidget;

namespace lightsout {

class QuietLesson : public Lesson {
    Q_OBJECT

public:
    explicit QuietLesson(const Look& look);
    std::optional<Objection> objection(const Study& study) const override;

private:
    enum Part { Patterns, Solutions, Parities };

    void restart() override;
    void openPart();
    void pick(int tile);
    Board combination() const;
    Board marks() const;
    void watch();
    void refresh();
    void showParities();

    Board board_;
    std::vector<int> taken_; // how often each pattern is in the combination
    BoardView* view_;
    Segments* parts_;
    QLabel* explanation_ = makeLabel();
    QListWidget* list_;
    QPushButton* watch_ = makeButton(tr("Watch the presses"), "run", "primary");
};

} // namespace lightsout
