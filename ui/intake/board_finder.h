#pragma once

#include "core/board/rules.h"
#include "core/picture/pixels.h"

#include <QImage>

namespace lightsout {

/// Where the board is in a screenshot, in its own pixels.
Result<Quad> findBoard(const QImage& screenshot, const Rules& rules);

} // namespace lightsout
