#pragma once

// How the lamps answer a win. A show has one act for each star, and one more for a finished pack.

#include <QPointF>

namespace lightsout {

/// How brightly a lamp shines, from 0 to 1, when `progress` of the show has passed. `offset` is
/// from the middle of the board, where the corners lie 1 away. At either end every lamp is at 0.
double glowInShow(int acts, double progress, QPointF offset);

double showMilliseconds(int acts);

} // namespace lightsout
