#include "ui/modes/learn/learn_controller.h"

#include "core/import/input.h"
#include "ui/intake/images.h"

namespace lightsout {
namespace {

constexpr double workOnBrought = 2e8;

Study studyOf(const LessonSubject& subject, Workbench& bench) {
    const auto& [rules, brought] = subject;
    Random random(7); // the same example each time, so that a lesson can be followed twice
    Solver& solver = bench.solver(rules);
    Study study = Study::of(solver, random, bench.stop());
    study.brought = brought;
    if (brought)
        if (const auto solution = solver.solve(difference(*brought, rules.blank(), rules.colors()),
                                               bench.limits(workOnBrought)))
            study.example = solution->presses;
    return study;
}

} // namespace

LearnController::LearnController(Context& context, QObject* owner)
    : QObject(owner), context_(context), studying_(this, studyOf) {
    connect(&studying_, &Background::changed, this, &LearnController::changed);
    turnToSubject();
}

Topic LearnController::topic() const {
    return static_cast<Topic>(
        std::clamp(context_.settings.get(Settings::lesson), 0, static_cast<int>(Topic::Portrait)));
}

void LearnController::openLesson(Topic topic) {
    context_.settings.set(Settings::lesson, static_cast<int>(topic));
    setAtTask(false);
}

void LearnController::setAtTask(bool isAtTask) {
    isAtTask_ = isAtTask && BoardTask::of(topic());
    turnToSubject();
    emit changed();
}

bool LearnController::isDone(Topic topic) const {
    return context_.book.progress().lessons.contains(nameOf(topic));
}

void LearnController::noteTaskDone() {
    context_.book.edit(
        [name = nameOf(topic())](Progress& progress) { progress.lessons.insert(name); });
}

void LearnController::setRules(const Rules& rules) {
    if (rules == subject_.rules)
        return;
    chosen_[topic()] = {rules};
    if (turnToSubject())
        emit changed();
}

void LearnController::bring(const Puzzle& puzzle) {
    chosen_[topic()] = {puzzle.rules,
                        difference(puzzle.target, puzzle.start, puzzle.rules.colors())};
    setAtTask(false);
}

Mode::Reply LearnController::take(const Incoming& incoming) {
    if (!takesOwnBoard(topic()) || !incoming.image.isNull() || !incoming.path.isEmpty())
        return Mode::Reply::NotMine;
    Result<Input> input = readInput(incoming.bytes);
    const Result<Pack> pack = showable(input ? puzzlesOf(std::move(*input)) : input.error());
    if (!pack || pack->puzzles.size() > 1 || pack->puzzles[0].rules.isOrdered() ||
        pack->puzzles[0].hasSecretRulesOrGoal())
        return Mode::Reply::NotMine;
    bring(pack->puzzles[0]);
    context_.notices.post({tr("This lesson now uses your board.")});
    return Mode::Reply::Taken;
}

Source LearnController::gameUnder(const Rules& rules) const {
    return Source::toDeal({.rules = rules, .difficulty = context_.settings.chosenDifficulty()});
}

bool LearnController::turnToSubject() {
    if (isAtTask_)
        subject_ = {BoardTask::of(topic())->puzzle().rules};
    else
        subject_ =
            chosen_.contains(topic()) ? chosen_.at(topic()) : LessonSubject{usualRulesOf(topic())};
    return studying_.ask(subject_);
}

} // namespace lightsout
