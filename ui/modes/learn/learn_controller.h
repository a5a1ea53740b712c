#pragma once

#include "core/learn/study.h"
#include "core/learn/tasks.h"
#include "ui/modes/mode.h"
#include "ui/tasks/inquiry.h"

#include <any>

namespace lightsout {

/// The rules that a lesson is about, and the board that the learner pasted, if any.
struct LessonSubject {
    Rules rules;
    std::optional<Board> brought{};
    bool operator==(const LessonSubject&) const = default;
};

/// Learn's state: the open lesson, the rules that each is about, and the study of the open one's.
class LearnController : public QObject {
    Q_OBJECT

public:
    LearnController(Context& context, QObject* owner);

    Topic topic() const;
    void openLesson(Topic topic);

    /// Whether a task's own board shows in place of the lesson.
    bool isAtTask() const { return isAtTask_; }
    void setAtTask(bool isAtTask);
    bool isDone(Topic topic) const;
    void noteTaskDone();

    const Rules& rules() const { return subject_.rules; }
    void setRules(const Rules& rules);
    /// A puzzle becomes the open lesson's example, with its rules. So does one that is pasted.
    void bring(const Puzzle& puzzle);
    Mode::Reply take(const Incoming& incoming);
    /// The study of the open lesson's rules. Null while it is being worked out.
    const Study* study() const { return studying_.answerTo(subject_); }

    Source gameUnder(const Rules& rules) const;

    /// Holds the open lesson's exercise while the window is replaced.
    void keepExercise(std::any exercise) { exercise_ = std::move(exercise); }
    std::any takeExercise() { return std::exchange(exercise_, {}); }

signals:
    void changed();

private:
    /// Starts the study that the open lesson needs. Returns false if its subject is unchanged.
    bool turnToSubject();

    Context& context_;
    std::map<Topic, LessonSubject> chosen_; // where the learner has left a lesson's usual board
    LessonSubject subject_;
    bool isAtTask_ = false;
    std::any exercise_;
    Inquiry<LessonSubject, Study> studying_;
};

} // namespace lightsout
