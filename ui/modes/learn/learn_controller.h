#pragma once

#include "core/game/study.h"
#include "ui/modes/mode.h"
#include "ui/tasks/inquiry.h"

namespace lightsout {

/// The lesson that is open, the rules that it is about, and what is known of those.
class LearnController : public QObject {
    Q_OBJECT
public:
    LearnController(Context& context, QObject* owner);

    int lesson() const { return settings_.get(Settings::lesson); }
    void openLesson(int lesson);

    const Rules& rules() const { return rules_; }
    void setRules(const Rules& rules);
    /// Null while it is being worked out.
    const Study* study() const { return studying_.answerTo(rules_); }

    Source gameUnder(const Rules& rules) const;

signals:
    void changed();

private:
    Settings& settings_;
    Rules rules_;
    Inquiry<Rules, Study> studying_;
};

} // namespace lightsout
