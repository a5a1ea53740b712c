#include "core/picture/landmarks.h"

#include "core/picture/perspective.h"
#include "core/picture/sampler.h"

namespace lightsout {
namespace {

constexpr std::size_t mostRoughMarks = 240;
constexpr std::size_t mostFineMarks = 4'000;
constexpr double mostMisfit = 0.6; // as a share of how much the landmarks differ among themselves

/// An even choice of about so many landmarks.
std::vector<Landmark> thinned(const std::vector<Landmark>& marks, std::size_t most) {
    const std::size_t step = marks.size() / most | 1;
    std::vector<Landmark> some;
    for (std::size_t index = 0; index < marks.size(); index += step)
        some.push_back(marks[index]);
    return some;
}

/// The mean distance of the landmarks from the image. Counting stops once it is past `limit`.
double misfitOf(const Pixels& pixels, const std::vector<Landmark>& marks, Point shift,
                double limit) {
    const auto count = static_cast<double>(marks.size());
    double sum = 0;
    for (const auto& [point, color] : marks) {
        sum += distanceBetween(nearestColor(pixels, point + shift), color);
        if (sum > limit * count)
            break;
    }
    return sum / count;
}

} // namespace

Color nearestColor(const Pixels& pixels, Point point) {
    return pixels.color(std::clamp(static_cast<int>(point.x), 0, pixels.size.width - 1),
                        std::clamp(static_cast<int>(point.y), 0, pixels.size.height - 1));
}

std::optional<Point> shiftOfLandmarks(const Pixels& pixels, const std::vector<Landmark>& all,
                                      double pitch) {
    const std::vector<Landmark> rough = thinned(all, mostRoughMarks);
    const std::vector<Landmark> fine = thinned(all, mostFineMarks);
    const auto [left, right] =
        std::ranges::minmax(mapped(all, [](const Landmark& mark) { return mark.point.x; }));
    const auto [top, bottom] =
        std::ranges::minmax(mapped(all, [](const Landmark& mark) { return mark.point.y; }));

    Point best;
    double least = 0;
    const auto search = [&](const std::vector<Landmark>& marks, Point first, Point last, int step) {
        least = std::numeric_limits<float>::max();
        for (int down = 0; first.y + down <= last.y; down += step) {
            for (int across = 0; first.x + across <= last.x; across += step) {
                const Point shift{first.x + across, first.y + down};
                if (const double misfit = misfitOf(pixels, marks, shift, least); misfit < least) {
                    least = misfit;
                    best = shift;
                }
            }
        }
    };
    const int stride = std::max(2, static_cast<int>(pitch / 8));
    const Point slack{1.0 * stride, 1.0 * stride};
    search(rough, Point{-left, -top} - slack,
           Point{pixels.size.width - right, pixels.size.height - bottom} + slack, stride);
    search(fine, best - slack * 1.5, best + slack * 1.5, 1);

    // A plain part of the image must not pass for a board whose tiles are all alike.
    const Color middling = medianOf(mapped(fine, &Landmark::color));
    double variety = 0;
    for (const Landmark& mark : fine)
        variety += distanceBetween(mark.color, middling) / static_cast<double>(fine.size());
    return least < mostMisfit * variety ? std::optional(best) : std::nullopt;
}

} // namespace lightsout
