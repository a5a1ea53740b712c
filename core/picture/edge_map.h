#pragma once

#include "core/picture/pixels.h"

namespace lightsout {

/// How much of any line is an edge, for the lines that cross one axis of an image. A faint edge
/// counts nearly as much as a strong one, because unlit tiles are faint.
class EdgeMap {
public:
    enum class Axis { Across, Down };

    /// A step in colour of up to `noise` is no edge.
    EdgeMap(const Pixels& pixels, Axis axis, double noise);
    int length() const { return length_; }
    int breadth() const { return breadth_; }
    /// The share of a line that is an edge, for the best line within `slack` of `position`.
    double coverage(double position, double from, double to, int slack) const;

private:
    int length_;
    int breadth_;
    std::vector<float> totals_; // running sums along each line
};

} // namespace lightsout
