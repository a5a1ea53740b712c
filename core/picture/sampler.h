#pragma once

#include "core/picture/pixels.h"

#include <cmath>

namespace lightsout {

inline double squaredDistance(const Color& first, const Color& second) {
    double squares = 0;
    for (int channel = 0; channel < 3; ++channel)
        squares += (first[channel] - second[channel]) * (first[channel] - second[channel]);
    return squares;
}

inline double distanceBetween(const Color& first, const Color& second) {
    return std::sqrt(squaredDistance(first, second));
}
/// Whether one could be the other in a shadow.
bool areAlike(const Color& first, const Color& second);
/// From 0 for grey to 255.
double colorfulness(const Color& color);
/// Channel by channel. There must be one.
Color medianOf(std::vector<Color> colors);

/// The mean colour around any point of an image, at the same cost for any radius.
class Sampler {
public:
    explicit Sampler(const Pixels& pixels);

    Size size() const { return size_; }
    bool contains(Point point) const;
    /// Of the part of that square which lies in the image, and of one pixel at least.
    Color at(Point point, double radius) const;
    /// Each pixel is the mean of so many each way, and of their neighbours.
    Pixels shrunk(int factor) const;

private:
    Size size_;
    std::vector<std::array<std::uint32_t, 3>> sums_; ///< of all that lies above and to the left
};

} // namespace lightsout
