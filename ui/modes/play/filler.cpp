#include "ui/modes/play/filler.h"

#include "core/game/obvious_steps.h"

namespace lightsout {
namespace {

// A run speeds up, so that its first steps can be followed and a long one is soon over.
constexpr int firstPause = 190;
constexpr int shortestPause = 45;

} // namespace

Filler::Filler(PlayController& play, QObject* owner) : QObject(owner), play_(play) {
    connect(&timer_, &QTimer::timeout, this, &Filler::goOn);
    connect(&play, &PlayController::puzzleChanged, &timer_, &QTimer::stop);
}

bool Filler::canStart() const {
    return play_.guided().offersObviousSteps() && obviousStep(play_.game());
}

void Filler::start(bool animates) {
    if (timer_.isActive() || !canStart())
        return;
    if (animates)
        timer_.start(firstPause);
    takeStep(true);
    while (!animates && takeStep(false)) {
    }
}

void Filler::stop() {
    if (!timer_.isActive())
        return;
    timer_.stop();
    emit play_.changed();
}

bool Filler::takeStep(bool isFirst) {
    const std::optional<ObviousStep> step = obviousStep(play_.game());
    if (!step)
        return false;
    lamp_ = step->lamp;
    play_.playAll(step->moves, !isFirst);
    played_ = play_.game().played();
    return true;
}

void Filler::goOn() {
    const Round& round = play_.round();
    const bool isInterrupted = round.game().played() != played_ || round.isPaused() ||
                               round.wantsHint() || round.nudges() > 0;
    if (isInterrupted || !takeStep(false))
        return stop();
    timer_.setInterval(std::max(shortestPause, timer_.interval() * 9 / 10));
}

} // namespace lightsout
