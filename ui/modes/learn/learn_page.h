#pragma once

#include "ui/editing/rules_editor.h"
#include "ui/modes/learn/learn_controller.h"
#include "ui/modes/learn/lesson.h"
#include "ui/modes/mode.h"

namespace lightsout {

class LearnPage : public Mode {
    Q_OBJECT

public:
    explicit LearnPage(Context& context);

    LearnController& controller() { return learn_; }

private:
    void addLesson(const QString& title, Lesson* lesson);
    Lesson* chosenLesson() const;
    std::optional<Lesson::Objection> objection() const;
    void refresh();

    Context& context_;
    LearnController learn_;
    std::vector<Lesson*> lessons_;
    QComboBox* chooser_;
    QPushButton* next_ = makeIconButton(tr("Next lesson"), "right");
    QBoxLayout* stages_ = column({});
    QBoxLayout* notes_ = column({});
    QLabel* objection_ = makeLabel({}, "lead");
    QPushButton* offer_ = makeButton({}, {}, "primary");
    QWidget* objectionBox_;
    RulesEditor* rules_;
};

} // namespace lightsout
