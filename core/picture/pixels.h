#pragma once

#include "core/board/board.h"

#include <array>

namespace lightsout {

/// Red, green and blue, each from 0 to 255.
using Color = std::array<double, 3>;

constexpr double brightness(const Color& color) {
    return 0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2];
}

/// An image as 0xAARRGGBB in reading order, not premultiplied.
struct Pixels {
    Size size;
    std::vector<std::uint32_t> argb;

    Color color(int x, int y) const {
        const std::uint32_t pixel = argb[size.tileAt(x, y)];
        return {1.0 * (pixel >> 16 & 255), 1.0 * (pixel >> 8 & 255), 1.0 * (pixel & 255)};
    }
    double opacity(int x, int y) const { return (argb[size.tileAt(x, y)] >> 24) / 255.0; }
};

struct Point {
    double x = 0;
    double y = 0;
};

/// The corners of a board in an image, clockwise from its top left.
struct Quad {
    std::array<Point, 4> corners;

    static Quad rectangle(double left, double top, double right, double bottom);
    /// The point that lies this far across and down the board, each from 0 to 1, in perspective.
    Point at(double across, double down) const;
    bool isConvex() const;
};

} // namespace lightsout
