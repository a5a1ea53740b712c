#include "ui/paint/light_show.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace lightsout {
namespace {

constexpr double actMilliseconds = 800;
constexpr double stagger = 0.6;  // an act begins when this share of the last one is over
constexpr double halfLit = 0.25; // the share of an act that a lamp takes to brighten or fade

double lengthOf(int acts) {
    return 1 + stagger * (acts - 1);
}

/// When a lamp has its turn in each act, from 0 to 1: a ripple, its echo, a beam, and sparks.
std::array<double, 4> turnsOf(QPointF offset) {
    const double distance = std::min(1.0, std::hypot(offset.x(), offset.y()));
    const double scattered = 977 * std::sin(131 * offset.x() + 317 * offset.y() + 1);
    return {distance, 1 - distance,
            0.5 + std::atan2(-offset.x(), offset.y()) / (2 * std::numbers::pi),
            scattered - std::floor(scattered)};
}

} // namespace

double glowInShow(int acts, double progress, QPointF offset) {
    const std::array<double, 4> turns = turnsOf(offset);
    double glow = 0;
    for (int act = 0; act < std::min<int>(acts, turns.size()); ++act) {
        const double peak = act * stagger + halfLit + turns[act] * (1 - 2 * halfLit);
        glow = std::max(glow, 1 - std::abs(progress * lengthOf(acts) - peak) / halfLit);
    }
    return glow;
}

double showMilliseconds(int acts) {
    return actMilliseconds * lengthOf(acts);
}

} // namespace lightsout
