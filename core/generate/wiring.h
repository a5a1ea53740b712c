#pragma once

#include "core/algebra/random.h"
#include "core/board/rules.h"

#include <stop_token>

namespace lightsout {

/// The same tiles and levers with random wires, under which no board has two solutions. So any
/// presses are the shortest way to undo themselves. With more than two colours, levers get signed
/// amounts. Where there are no levers, every tile can be pressed.
Result<Rules> dealWiring(const Rules& rules, Random& random, const std::stop_token& stop = {});

} // namespace lightsout
