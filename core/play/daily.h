#pragma once

#include "core/play/progress.h"

namespace lightsout {

/// The same puzzle for everyone on this date: gentle on Monday, and hardest on Sunday.
Source dailyPuzzle(Day day);

/// One of a date's two puzzles.
struct Daily {
    Day day{};
    bool isLogic = false;

    /// Its first win, or null.
    const Win* resultIn(const Progress& progress) const;
};

inline Daily dailyOf(const Source& source) {
    return {source.day, source.recipe.logic};
}

} // namespace lightsout
