#pragma once

#include "core/board/puzzle.h"
#include "core/picture/tracing.h"

#include <QImage>

namespace lightsout {

struct LoadedImage {
    QImage image;
    QSize original; // upright, before it was scaled down
};

bool isImage(const QByteArray& bytes);
/// Upright, and no larger than asked.
Result<LoadedImage> decodeImage(const QByteArray& bytes, int longestSide = 4'096);
QImage scaledDown(const QImage& image, int longestSide);
Pixels pixelsOf(const QImage& image);

/// The largest centred part of `whole` that has the board's proportions.
QRectF partFor(QSizeF whole, const Layout& board);

QImage bundledImage(const QString& svgPath, int longestSide);
/// On a pale ground, so that a transparent part of a lit tile still looks lit.
QImage onCard(const QImage& image);
/// Scaled down and drawn afresh, so that none of the original's metadata travels with it.
Picture pictureFrom(const QImage& image);
/// Null if there is no picture, or it is damaged.
QImage imageOf(const Picture& picture, int longestSide = 1'024);
/// The pack, if every puzzle fits the window and has a picture that can be decoded.
Result<Pack> showable(Result<Pack> read);
Board traceImage(const QImage& image, const Rules& rules, const Tracing& tracing);

} // namespace lightsout
