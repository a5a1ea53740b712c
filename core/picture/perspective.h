#pragma once

#include "core/picture/pixels.h"

namespace lightsout {

inline Point operator+(Point first, Point second) {
    return {first.x + second.x, first.y + second.y};
}
inline Point operator-(Point first, Point second) {
    return {first.x - second.x, first.y - second.y};
}
inline Point operator*(Point point, double factor) {
    return {point.x * factor, point.y * factor};
}
/// The cross product, which is positive if the second turns clockwise from the first.
inline double crossOf(Point first, Point second) {
    return first.x * second.y - first.y * second.x;
}
double lengthOf(Point vector);

/// How a flat board lies in an image. It is fitted by least squares to pairs of points, and keeps
/// close to a view from straight above until they show otherwise.
class Perspective {
public:
    /// `origin` is where the board's origin is seen, and `unit` about its pixels to a unit.
    Perspective(Point origin, double unit) : origin_(origin), unit_(unit) {}

    void add(Point onBoard, Point seen);
    /// Fits the view to the points that were added. It needs three that are not in a line.
    void fit();
    Point operator()(Point onBoard) const;
    /// The size in pixels of a unit at this point: the root of the unit square's area as seen.
    double unitAt(Point onBoard) const;

private:
    static constexpr int unknowns = 8;
    using Row = std::array<double, unknowns + 1>;

    Point origin_;
    double unit_;
    std::array<Row, unknowns> normal_{};
    std::array<double, unknowns> terms_{};
};

} // namespace lightsout
