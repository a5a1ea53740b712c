#include "core/picture/edge_map.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lightsout {
namespace {

constexpr int smoothing = 2; // pixels each way along the line, against noise
constexpr double plainOverNoise = 3.2;

/// The steepest channel's change across each pixel of a line.
std::vector<double> stepsAlong(const Pixels& pixels, bool across, int position, int length,
                               int breadth) {
    const auto color = [&](int at, int along) {
        return across ? pixels.color(at, along) : pixels.color(along, at);
    };
    std::vector<Color> totals(breadth + 1);
    for (int along = 0; along < breadth; ++along) {
        const Color before = color(std::max(position - 1, 0), along);
        const Color after = color(std::min(position + 1, length - 1), along);
        for (int channel = 0; channel < 3; ++channel)
            totals[along + 1][channel] = totals[along][channel] + after[channel] - before[channel];
    }
    std::vector<double> steps(breadth);
    for (int along = 0; along < breadth; ++along) {
        const int from = std::max(along - smoothing, 0);
        const int to = std::min(along + smoothing + 1, breadth);
        for (int channel = 0; channel < 3; ++channel)
            steps[along] = std::max(
                steps[along], std::abs(totals[to][channel] - totals[from][channel]) / (to - from));
    }
    return steps;
}

} // namespace

EdgeMap::EdgeMap(const Pixels& pixels, Axis axis, double noise)
    : length_(axis == Axis::Across ? pixels.size.width : pixels.size.height),
      breadth_(axis == Axis::Across ? pixels.size.height : pixels.size.width),
      totals_(length_ * (breadth_ + 1)) {
    const auto stepsAt = [&](int position) {
        return stepsAlong(pixels, axis == Axis::Across, position, length_, breadth_);
    };
    std::vector<double> before(breadth_);
    std::vector<double> here = stepsAt(0);
    for (int position = 0; position < length_; ++position) {
        std::vector<double> after = stepsAt(position + 1);
        float* const line = &totals_[position * (breadth_ + 1)];
        for (int along = 0; along < breadth_; ++along) {
            // Only the crest counts, and a glow, which is all slope, has none.
            const double step = here[along];
            const bool crest = step >= std::max(before[along], after[along]) &&
                               step > 1.2 * std::min(before[along], after[along]);
            const double strength = std::clamp((step / noise - 1) / (plainOverNoise - 1), 0.0, 1.0);
            line[along + 1] = line[along] + (crest ? static_cast<float>(strength) : 0);
        }
        before = std::exchange(here, std::move(after));
    }
}

double EdgeMap::coverage(double position, double from, double to, int slack) const {
    const int first = std::clamp(static_cast<int>(from), 0, breadth_);
    const int last = std::clamp(static_cast<int>(to), 0, breadth_);
    const int centre = static_cast<int>(std::lround(position));
    double best = 0;
    for (int at = std::max(centre - slack, 0); at <= std::min(centre + slack, length_ - 1); ++at)
        best = std::max<double>(best, totals_[at * (breadth_ + 1) + last] -
                                          totals_[at * (breadth_ + 1) + first]);
    return best / std::max(1.0, to - from);
}

} // namespace lightsout
