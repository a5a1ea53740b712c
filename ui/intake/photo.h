#pragma once

#include "core/board/layout.h"

#include <QImage>

namespace lightsout {

/// A user's whole image, and the part of it that they chose.
struct Photo {
    QImage image{};
    QRectF frame{};

    /// With the largest frame that suits the board. In a tall image that sits high, where heads
    /// are.
    static Photo of(const QImage& image, const Layout& board);

    /// All of the frame, in the board's proportions. It takes in more of the image where there is
    /// more, and a blur of it where there is not.
    QImage partFor(const Layout& board) const;
};

} // namespace lightsout
