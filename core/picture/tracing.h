#pragma once

#include "core/board/rules.h"
#include "core/picture/pixels.h"

namespace lightsout {

struct Tracing {
    /// Where the middle value falls, from 0 at the darkest tile to 1 at the brightest.
    double threshold = 0.5;
    bool invert = false;
    bool dither = false;
};

/// Turns a picture into tile values, brighter parts higher. Transparent parts stay off.
Board trace(const Pixels& pixels, const Rules& rules, const Tracing& tracing);

} // namespace lightsout
