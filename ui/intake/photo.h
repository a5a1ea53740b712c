#pragma once

#include "core/board/layout.h"

#include <QImage>

namespace lightsout {

struct Photo {
    QImage image{};
    QRectF frame{};

    /// Gives an image the largest frame for the board, set high in a tall image, where heads are.
    static Photo of(const QImage& image, const Layout& board);

    /// The frame widened to the board's proportions, padded with a blur where the image ends.
    QImage partFor(const Layout& board) const;
};

} // namespace lightsout
