#pragma once

#include "core/board/rules.h"

namespace lightsout {

/// For each position, which of four classes it is in.
using ClassMap = std::vector<std::uint8_t>;

/// The ways to sort a board's tiles by parity that may suit class_search.h. Their ranks will tell.
std::vector<ClassMap> parityClassesOf(const Rules& rules);

} // namespace lightsout
