#pragma once

#include "core/learn/derivation.h"
#include "ui/words/wording.h"

namespace lightsout {

struct LessonWords {
    QString title;
    QString task;
    QString moral; // what the task showed, said when it is done
};

LessonWords wordsOf(Topic topic);

/// The idea of a lesson that is a Derivation, for the side panel.
QString derivationNotes(Topic topic);
/// What a step of elimination did, and why. `press` names the column that it clears.
QString operationText(const RowOperation& step, const QString& press);
/// What has just been found, and what to do next.
QString askText(const Derivation& lesson);
/// What to say to a wrong move. Empty where a click simply has no meaning.
QString correctionText(const Derivation& lesson);

} // namespace lightsout
