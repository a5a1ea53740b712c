#include "core/picture/pixels.h"

namespace lightsout {
namespace {

double cross(Point origin, Point first, Point second) {
    return (first.x - origin.x) * (second.y - origin.y) -
           (first.y - origin.y) * (second.x - origin.x);
}

} // namespace

Quad Quad::rectangle(double left, double top, double right, double bottom) {
    return {{{{left, top}, {right, top}, {right, bottom}, {left, bottom}}}};
}

// Perspective is bilinear once each corner is weighted by its depth, and the depths are in
// proportion to the triangles that the other three corners make.
Point Quad::at(double across, double down) const {
    const std::array shares{(1 - across) * (1 - down), across * (1 - down), across * down,
                            (1 - across) * down};
    Point sum;
    double total = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const double weight =
            shares[corner] *
            cross(corners[(corner + 1) % 4], corners[(corner + 2) % 4], corners[(corner + 3) % 4]);
        sum = {sum.x + weight * corners[corner].x, sum.y + weight * corners[corner].y};
        total += weight;
    }
    return {sum.x / total, sum.y / total};
}

bool Quad::isConvex() const {
    for (int corner = 0; corner < 4; ++corner)
        if (cross(corners[corner], corners[(corner + 1) % 4], corners[(corner + 2) % 4]) <= 0)
            return false;
    return true;
}

} // namespace lightsout
