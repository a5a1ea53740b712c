#pragma once

#include "core/board/puzzle.h"
#include "core/coach/deduction.h"

#include <QStringList>

namespace lightsout {

/// What a step's lamps and its tile are called.
struct StepNames {
    QStringList lamps;
    QString tile;
};

/// Why a step is forced, when the lights stand as on `board`.
QString reasonText(const Step& step, const StepNames& names, const Puzzle& puzzle,
                   const Board& board);

/// Puts "open tile" or "open lever" in place of @open, and "lamp" or "dial" in place of @lamp.
/// Their plurals and @Lamp work too.
QString withNouns(QString text, const Rules& rules);

/// "lit" where the goal is a dark board of two colours, and otherwise "wrong".
QString wrongText(const Puzzle& puzzle);

/// "once", "twice", "3 times"
QString timesText(int count);

} // namespace lightsout
