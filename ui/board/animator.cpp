#include "ui/board/animator.h"

namespace lightsout {
namespace {

constexpr double turnMilliseconds = 170;
constexpr double celebrationMilliseconds = 800;
constexpr double headStart = 0.15; // so that the very first frame shows the press

} // namespace

Animator::Animator(Moment& moment) : moment_(moment) {
    timer_.setInterval(16);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Animator::tick);
}

void Animator::turn(int tile, int from) {
    moment_.turning[tile] = {from, headStart};
    start();
}

void Animator::celebrate() {
    moment_.celebration = 0;
    start();
}

void Animator::finish() {
    moment_.turning.clear();
    moment_.celebration = 1;
    timer_.stop();
}

void Animator::start() {
    if (timer_.isActive())
        return;
    clock_.start();
    timer_.start();
}

void Animator::tick() {
    const auto elapsed = static_cast<double>(clock_.restart());
    for (auto& [tile, turn] : moment_.turning) {
        turn.progress += elapsed / turnMilliseconds;
        emit tileMoved(tile);
    }
    std::erase_if(moment_.turning, [](const auto& entry) { return entry.second.progress >= 1; });
    if (moment_.celebration < 1) {
        moment_.celebration =
            std::min(1.0, moment_.celebration + elapsed / celebrationMilliseconds);
        emit allMoved();
    }
    if (moment_.turning.empty() && moment_.celebration >= 1)
        timer_.stop();
}

} // namespace lightsout
