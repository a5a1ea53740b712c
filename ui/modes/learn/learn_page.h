#pragma once

#include "ui/editing/rules_editor.h"
#include "ui/modes/learn/learn_controller.h"
#include "ui/modes/learn/lesson.h"
#include "ui/modes/learn/task_stage.h"
#include "ui/modes/mode.h"

namespace lightsout {

class LearnPage : public Mode {
    Q_DECLARE_TR_FUNCTIONS(lightsout::LearnPage)

public:
    LearnPage(Context& context, LearnController& learn);
    ~LearnPage() override;

    LearnController& controller() { return learn_; }

    /// Opens the lesson on chasing, with this puzzle as its board.
    bool receive(const Source& source) override;
    Reply take(const Incoming& incoming) override { return learn_.take(incoming); }

private:
    /// The lesson for a topic, which is made when it is first opened.
    Lesson* lessonOn(Topic topic);
    void addStage(Lesson* lesson);
    void refreshTasks();
    Lesson* chosenLesson();
    std::optional<QString> objection();
    void refresh();

    Context& context_;
    LearnController& learn_;
    std::map<Topic, Lesson*> lessons_;
    std::vector<Lesson*> stages_; // the lessons that are made, and the tasks' stage
    TaskStage* taskStage_;
    QLabel* task_ = makeLabel();
    QPushButton* tryTask_ = makeButton({});
    QComboBox* chooser_ = makeComboBox(tr("Lesson"), {});
    QPushButton* back_ = makeIconButton(tr("Previous lesson"), "left");
    QPushButton* next_ = makeIconButton(tr("Next lesson"), "right");
    QPushButton* goOn_ =
        makeButton(tr("Next lesson"), {}, "primary"); // in place of next_, once the task is done
    QBoxLayout* stageColumn_ = column({});
    QBoxLayout* notes_ = column({});
    QLabel* objection_ = makeLabel({}, "lead");
    QPushButton* offer_ = makeButton({}, {}, "primary");
    QWidget* objectionBox_ =
        boxed(column({nullptr, objection_, row({nullptr, offer_, nullptr}), nullptr}, 16), "", 30);
    RulesEditor* rules_;
    Fold* otherRules_;
};

} // namespace lightsout
