#pragma once

#include "core/play/daily.h"

namespace lightsout {

/// The same logic puzzle for everyone on this date: depth 1 on Monday, and 3 from Friday on.
Source dailyLogic(Day day);

/// Either puzzle of a date, as it is opened on `today`.
Source openDaily(Daily daily, Day today);

} // namespace lightsout
