#pragma once

#include "core/coach/deduction.h"

#include <QStringList>

namespace lightsout {

/// Why a step is forced, without saying which tile it is about. `names` are those of its lamps, and
/// `needs` what each still needed before it.
QString reasonText(const Step& step, const QStringList& names, const std::vector<int>& needs,
                   int colors);

/// "once", "twice", "3 times"
QString timesText(int count);

} // namespace lightsout
