#include "core/picture/perspective.h"

#include <algorithm>
#include <cmath>

namespace lightsout {
namespace {

constexpr double stiffness = 0.4; // how strongly the fit resists tilt
constexpr double nearestDepth = 0.05;

} // namespace

double lengthOf(Point vector) {
    return std::sqrt(vector.x * vector.x + vector.y * vector.y);
}

// Multiplied out, seen = (a x + b y + c, d x + e y + f) / (g x + h y + 1) is linear.
void Perspective::add(Point onBoard, Point seen) {
    const auto [x, y] = onBoard;
    const auto [u, v] = (seen - origin_) * (1 / unit_);
    for (const Row& equation :
         {Row{x, y, 1, 0, 0, 0, -u * x, -u * y, u}, Row{0, 0, 0, x, y, 1, -v * x, -v * y, v}})
        for (int row = 0; row < unknowns; ++row)
            for (int column = 0; column <= unknowns; ++column)
                normal_[row][column] += equation[row] * equation[column];
}

void Perspective::fit() {
    std::array<Row, unknowns> rows = normal_;
    for (int index = 0; index < unknowns; ++index)
        rows[index][index] += index < 6 ? 1e-9 : stiffness;
    for (int pivot = 0; pivot < unknowns; ++pivot) { // the matrix is positive definite, so no swaps
        for (int row = 0; row < unknowns; ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (int column = pivot; column <= unknowns; ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    for (int index = 0; index < unknowns; ++index)
        terms_[index] = rows[index][unknowns] / rows[index][index];
}

Point Perspective::operator()(Point onBoard) const {
    const auto [a, b, c, d, e, f, g, h] = terms_;
    const auto [x, y] = onBoard;
    return origin_ + Point{a * x + b * y + c, d * x + e * y + f} *
                         (unit_ / std::max(nearestDepth, g * x + h * y + 1));
}

double Perspective::unitAt(Point onBoard) const {
    const Point across = (*this)(onBoard + Point{0.5, 0}) - (*this)(onBoard - Point{0.5, 0});
    const Point down = (*this)(onBoard + Point{0, 0.5}) - (*this)(onBoard - Point{0, 0.5});
    return std::sqrt(std::abs(crossOf(across, down)));
}

} // namespace lightsout
