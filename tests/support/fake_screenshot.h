#pragma once

#include "core/board/board.h"

#include <QImage>
#include <QTransform>

namespace lightsout::test {

struct ScreenshotStyle {
    bool round = false;
    bool glow = false;
    bool symbols = false;
    bool gradient = false;
    int gap = 6;
    int jpegQuality = 100;
    int litGrowth = 0; // in pixels
    QTransform view{};
};

/// Some other game's window, with a title bar and buttons around its board.
QImage fakeScreenshot(const Board& board, int colors, const ScreenshotStyle& style = {});
QRectF boardInScreenshot(Size size);

} // namespace lightsout::test
