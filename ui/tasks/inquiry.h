#pragma once

#include "ui/tasks/background.h"

namespace lightsout {

/// Background work on one question. The work sees nothing but the question, and the answer goes
/// only to a caller who shows that same question, so that no answer is ever stale.
template <class Question, class Answer>
class Inquiry : public Background {
public:
    using Work = Answer (*)(const Question&, Workbench&);

    Inquiry(QObject* owner, Work work) : Background(owner), work_(work) {}

    /// Starts work on a question, or ends work with nullopt. False if the question is unchanged.
    bool ask(const std::optional<Question>& question) {
        if (question == question_)
            return false;
        question_ = question;
        answer_.reset();
        if (!question) {
            cancel();
            return true;
        }
        run([work = work_, asked = *question](Workbench& bench) { return work(asked, bench); },
            [this](const Answer& answer) { answer_ = answer; });
        linger(); // so that "Working…" does not flicker between two quick answers
        return true;
    }

    /// Works on the question again, for as long as it takes. Its answer stands meanwhile, and also
    /// afterwards if the work was hurried and had not caught up.
    template <class IsAsGood>
    void persevere(IsAsGood isAsGood) {
        run(
            [work = work_, asked = *question_](Workbench& bench) {
                bench.persevere();
                return work(asked, bench);
            },
            [this, isAsGood](const Answer& answer) {
                if (isAsGood(answer, *answer_))
                    answer_ = answer;
            });
    }

    /// The answer to this very question. Null unless it has been answered.
    const Answer* answerTo(const std::optional<Question>& shown) const {
        return answer_ && shown == question_ ? &*answer_ : nullptr;
    }

private:
    using Background::cancel;
    using Background::run;

    Work work_;
    std::optional<Question> question_;
    std::optional<Answer> answer_;
};

} // namespace lightsout
