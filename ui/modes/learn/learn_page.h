#pragma once

#include "ui/editing/rules_editor.h"
#include "ui/modes/learn/lesson.h"
#include "ui/modes/mode.h"

namespace lightsout {

class LearnPage : public Mode {
    Q_OBJECT

public:
    explicit LearnPage(Context& context);

private:
    void addLesson(const QString& title, Lesson* lesson);
    void setRules(const Rules& rules);
    void showLesson();

    Settings& settings_;
    std::vector<Lesson*> lessons_;
    std::optional<Study> study_;
    Rules offered_;
    QComboBox* chooser_;
    QPushButton* next_ = makeIconButton(tr("Next lesson"), "right");
    QBoxLayout* stages_ = column({});
    QBoxLayout* notes_ = column({});
    QLabel* objection_ = makeLabel({}, "lead");
    QPushButton* offer_ = makeButton({}, {}, "primary");
    QWidget* objectionBox_;
    RulesEditor* rules_;
    Background studying_{this};
};

} // namespace lightsout
