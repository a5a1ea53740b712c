#pragma once

#include "core/picture/sampler.h"

#include <stop_token>

/// Things in an image that could be tiles.
///
/// Pixels are joined into regions in several ways: all that are brighter than a level, all that are
/// darker, the same for red against green and for blue against yellow, and all that differ from a
/// neighbour by less than a step. As the level or the step rises, each region that is compact and
/// symmetric is noted. A tile with a sharp edge is noted at many levels, and noise at few.
namespace lightsout {

struct Blob {
    Point centre;
    std::array<double, 4> widths{}; ///< across, down, and along both diagonals
    double strength = 0;            ///< the span of the levels that it was seen at

    double size() const { return (widths[0] + widths[1] + widths[2] + widths[3]) / 4; }
    /// The largest ratio between matching widths of this blob and another, at least 1.
    double unlikeness(const Blob& other, double otherScale = 1) const;
};

/// The blobs of an image, indexed by where they are.
class BlobField {
public:
    BlobField(const Pixels& pixels, const Sampler& sampler, const std::stop_token& stop);
    const std::vector<Blob>& all() const { return blobs_; }
    /// The indices of the blobs whose centres lie within the radius of a point.
    std::vector<int> near(Point point, double radius) const;

private:
    void note(const Blob& blob);

    Size buckets_;
    std::vector<std::vector<int>> byPlace_;
    std::vector<Blob> blobs_;
};

} // namespace lightsout
