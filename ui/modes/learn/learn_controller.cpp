#include "ui/modes/learn/learn_controller.h"

namespace lightsout {
namespace {

Study studyOf(const Rules& rules, Workbench& bench) {
    Random random(7); // the same example each time, so that a lesson can be followed twice
    return Study::of(bench.solver(rules), random, bench.stop());
}

} // namespace

LearnController::LearnController(Context& context, QObject* owner)
    : QObject(owner), settings_(context.settings), studying_(this, studyOf) {
    connect(&studying_, &Background::changed, this, &LearnController::changed);
    studying_.ask(rules_);
}

void LearnController::openLesson(int lesson) {
    settings_.set(Settings::lesson, lesson);
    emit changed();
}

void LearnController::setRules(const Rules& rules) {
    rules_ = rules;
    if (studying_.ask(rules_))
        emit changed();
}

Source LearnController::gameUnder(const Rules& rules) const {
    return Source::toDeal({.rules = rules, .difficulty = settings_.chosenDifficulty()});
}

} // namespace lightsout
