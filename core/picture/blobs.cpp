#include "core/picture/blobs.h"

#include "core/algebra/cancellation.h"
#include "core/picture/perspective.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

namespace lightsout {
namespace {

constexpr int bucketSide = 12;
constexpr int fewestPixels = 7;
constexpr double mostElongation = 2.7;
constexpr int coarseFactor = 3; // shrinking by this averages dithering and noise away
constexpr int levelStep = 8;
constexpr std::array colorSteps{1, 3, 6, 10, 16, 25, 40, 64};

/// Sets of pixels that can be joined. Each knows the octagon around it.
class Regions {
public:
    explicit Regions(Size size)
        : size_(size), parents_(size.area(), absent), regions_(size.area()) {}

    bool has(int pixel) const { return parents_[pixel] != absent; }

    void add(int pixel) {
        const int x = size_.columnOf(pixel);
        const int y = size_.rowOf(pixel);
        parents_[pixel] = pixel;
        regions_[pixel].area = 1;
        for (int index = 0; const int reach : {x, y, x + y, x - y, -x, -y, -x - y, y - x})
            regions_[pixel].reaches[index++] = static_cast<std::int16_t>(reach);
    }

    void join(int first, int second) {
        first = rootOf(first);
        second = rootOf(second);
        if (first == second)
            return;
        if (regions_[first].area < regions_[second].area)
            std::swap(first, second);
        Region& whole = regions_[first];
        if (whole.area < fewestPixels && whole.area + regions_[second].area >= fewestPixels)
            large_.push_back(first);
        parents_[second] = first;
        whole.area += regions_[second].area;
        for (int index = 0; index < 8; ++index)
            whole.reaches[index] = std::max(whole.reaches[index], regions_[second].reaches[index]);
    }

    std::vector<Blob> blobs() {
        std::erase_if(large_, [this](int pixel) { return parents_[pixel] != pixel; });
        std::vector<Blob> found;
        for (const int root : large_)
            if (const std::optional<Blob> blob = blobOf(regions_[root]))
                found.push_back(*blob);
        return found;
    }

private:
    static constexpr int absent = -1;

    struct Region {
        std::array<std::int16_t, 8>
            reaches; ///< the greatest x, y, x + y and x - y, and of their negatives
        int area;
    };

    int rootOf(int pixel) {
        while (parents_[pixel] != pixel)
            pixel = parents_[pixel] = parents_[parents_[pixel]];
        return pixel;
    }

    std::optional<Blob> blobOf(const Region& region) const {
        const auto middle = [&](int axis) {
            return (region.reaches[axis] - region.reaches[axis + 4]) / 2.0;
        };
        Blob blob{{middle(0) + 0.5, middle(1) + 0.5}};
        for (int axis = 0; axis < 4; ++axis)
            blob.widths[axis] = (region.reaches[axis] + region.reaches[axis + 4]) /
                                    (axis < 2 ? 1 : std::numbers::sqrt2) +
                                1;
        const auto [narrowest, widest] = std::ranges::minmax(blob.widths);
        const double lopsidedness = std::max(std::abs(middle(2) - middle(0) - middle(1)),
                                             std::abs(middle(3) - middle(0) + middle(1)));
        const double filled = region.area / std::min(blob.widths[0] * blob.widths[1],
                                                     blob.widths[2] * blob.widths[3]);
        const bool isTile = widest < mostElongation * narrowest &&
                            lopsidedness < 0.5 + 0.07 * blob.size() &&
                            filled > (narrowest < 12 ? 0.5 : 0.1) &&
                            2 * narrowest < std::max(size_.width, size_.height);
        return isTile ? std::optional(blob) : std::nullopt;
    }

    Size size_;
    std::vector<int> parents_;
    std::vector<Region> regions_;
    std::vector<int> large_; ///< holds the root of each region that is large enough
};

using Noter = std::function<void(const std::vector<Blob>&, double strength)>;

int channelOf(std::uint32_t pixel, int channel) {
    return static_cast<int>(pixel >> (16 - 8 * channel) & 255);
}

/// The weights make a level from 0 to 255, in eighths, about the middle if they add up to nothing.
void floodByLevel(const Pixels& pixels, std::array<int, 3> weights, const Noter& note) {
    const auto [width, height] = pixels.size;
    const int total = weights[0] + weights[1] + weights[2];
    std::array<std::vector<int>, 256 / levelStep> byLevel;
    for (int pixel = 0; pixel < pixels.size.area(); ++pixel) {
        int level = total == 0 ? 128 * 8 : total < 0 ? 255 * 8 : 0;
        for (int channel = 0; channel < 3; ++channel)
            level += weights[channel] * channelOf(pixels.argb[pixel], channel);
        byLevel[std::clamp(level / 8, 0, 255) / levelStep].push_back(pixel);
    }
    Regions regions(pixels.size);
    for (const std::vector<int>& arrivals : byLevel) {
        for (const int pixel : arrivals) {
            regions.add(pixel);
            const int x = pixel % width;
            for (const int other : {x > 0 ? pixel - 1 : -1, x + 1 < width ? pixel + 1 : -1,
                                    pixel - width, pixel + width})
                if (other >= 0 && other < width * height && regions.has(other))
                    regions.join(pixel, other);
        }
        note(regions.blobs(), levelStep);
    }
}

void floodByStep(const Pixels& pixels, const Noter& note) {
    const auto [width, height] = pixels.size;
    std::array<std::vector<std::pair<int, int>>, colorSteps.size()> byStep;
    Regions regions(pixels.size);
    for (int pixel = 0; pixel < width * height; ++pixel) {
        regions.add(pixel);
        for (const int other : {pixel % width > 0 ? pixel - 1 : -1, pixel - width}) {
            int step = other < 0 ? 255 : 0;
            for (int channel = 0; channel < 3 && other >= 0; ++channel)
                step = std::max(step, std::abs(channelOf(pixels.argb[pixel], channel) -
                                               channelOf(pixels.argb[other], channel)));
            if (step <= colorSteps.front())
                regions.join(pixel, other);
            else if (step <= colorSteps.back())
                byStep[std::ranges::lower_bound(colorSteps, step) - colorSteps.begin()]
                    .emplace_back(pixel, other);
        }
    }
    for (std::size_t index = 0; index < colorSteps.size(); ++index) {
        for (const auto& [first, second] : byStep[index])
            regions.join(first, second);
        note(regions.blobs(), 2 + 0.6 * colorSteps[index]);
    }
}

} // namespace

double Blob::unlikeness(const Blob& other, double otherScale) const {
    double worst = 1;
    for (int axis = 0; axis < 4; ++axis) {
        const double ratio = widths[axis] / (other.widths[axis] * otherScale);
        worst = std::max({worst, ratio, 1 / ratio});
    }
    return worst;
}

BlobField::BlobField(const Pixels& pixels, const Sampler& sampler, const std::stop_token& stop)
    : buckets_{pixels.size.width / bucketSide + 1, pixels.size.height / bucketSide + 1},
      byPlace_(buckets_.area()) {
    const auto noterAt = [&](int scale) {
        return [this, scale, &stop](const std::vector<Blob>& found, double strength) {
            throwIfStopped(stop);
            for (Blob blob : found) {
                blob.centre = blob.centre * scale;
                for (double& width : blob.widths)
                    width *= scale;
                blob.strength = strength;
                note(blob);
            }
        };
    };
    const Pixels coarse = sampler.shrunk(coarseFactor);
    floodByStep(pixels, noterAt(1));
    for (const int sign : {1, -1})
        floodByLevel(pixels, {2 * sign, 5 * sign, sign}, noterAt(1));
    floodByStep(coarse, noterAt(coarseFactor));
    for (const int sign : {1, -1})
        for (const auto [red, green, blue] : {std::array{2, 5, 1}, {5, -5, 0}, {-2, -2, 4}})
            floodByLevel(coarse, {red * sign, green * sign, blue * sign}, noterAt(coarseFactor));
}

std::vector<int> BlobField::near(Point point, double radius) const {
    const auto bucketOf = [](double place, int count) {
        return static_cast<int>(std::clamp(place / bucketSide, 0.0, count - 1.0));
    };
    std::vector<int> found;
    for (int row = bucketOf(point.y - radius, buckets_.height);
         row <= bucketOf(point.y + radius, buckets_.height); ++row)
        for (int column = bucketOf(point.x - radius, buckets_.width);
             column <= bucketOf(point.x + radius, buckets_.width); ++column)
            for (const int index : byPlace_[buckets_.tileAt(column, row)])
                if (lengthOf(blobs_[index].centre - point) <= radius)
                    found.push_back(index);
    return found;
}

// Adds a blob, or strengthens a like one that is known, which keeps the mean of its places.
void BlobField::note(const Blob& blob) {
    for (const int index : near(blob.centre, 0.5 + 0.1 * blob.size())) {
        if (Blob& known = blobs_[index]; known.unlikeness(blob) < 1.22) {
            known.strength += blob.strength;
            known.centre =
                known.centre + (blob.centre - known.centre) * (blob.strength / known.strength);
            return;
        }
    }
    byPlace_[buckets_.tileAt(static_cast<int>(blob.centre.x) / bucketSide,
                             static_cast<int>(blob.centre.y) / bucketSide)]
        .push_back(static_cast<int>(blobs_.size()));
    blobs_.push_back(blob);
}

} // namespace lightsout
