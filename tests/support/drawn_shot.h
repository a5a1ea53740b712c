#pragma once

#include "core/algebra/random.h"
#include "core/board/rules.h"

#include <QImage>

namespace lightsout::test {

/// A board as some other game might draw it and someone might capture it.
struct DrawnShot {
    QImage image;
    Rules rules;
    Board board; ///< 1 is lit
    QString description;
};

/// Each has its own size, shape, colours, tiles, clutter, angle, light and noise.
DrawnShot drawShot(Random& random);

} // namespace lightsout::test
