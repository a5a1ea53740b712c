#pragma once

#include "core/play/logic_week.h"
#include "core/play/progress.h"

namespace lightsout {

/// The same puzzle for everyone on this date: gentle on Monday, and hardest on Sunday.
Source dailyPuzzle(Day day);

struct Daily {
    Day day{};
    bool isLogic = false;

    /// The first win at this puzzle, or null.
    const Win* resultIn(const Progress& progress) const;
    std::optional<DailyTheme> theme() const { return isLogic ? themeOf(day) : std::nullopt; }
};

inline Daily dailyOf(const Source& source) {
    return {source.day, source.recipe.logic};
}

/// The same logic puzzle for everyone on this date. See logic_week.h for what each day is like.
Source dailyLogic(Day day);

/// Either puzzle of a date, as it is opened on `today`.
Source openDaily(Daily daily, Day today);

} // namespace lightsout
