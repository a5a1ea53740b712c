#pragma once

// How the lamps answer a win. A show has one act for each star, and one more for a finished pack.

#include <QPointF>

namespace lightsout {

/// A lamp's glow, from 0 to 1, at `progress` through the show; it is 0 at the start and the end.
/// `offset` is from the middle of the board, where the corners lie 1 away.
double glowInShow(int acts, double progress, QPointF offset);

double showMilliseconds(int acts);

} // namespace lightsout
