#include "core/picture/tile_look.h"

#include "core/picture/perspective.h"

#include <cmath>
#include <numbers>

namespace lightsout {
namespace {

struct Ring {
    TileLook::Zone zone;
    double radius; ///< in widths of a cell
    int samples;
};

constexpr std::array rings{Ring{TileLook::Centre, 0, 1},    Ring{TileLook::Centre, 0.04, 6},
                           Ring{TileLook::Middle, 0.12, 8}, Ring{TileLook::Middle, 0.19, 11},
                           Ring{TileLook::Rim, 0.27, 13},   Ring{TileLook::Rim, 0.33, 16}};

struct Probe {
    TileLook::Zone zone;
    Point offset;
};

std::vector<Probe> probesOnRings() {
    std::vector<Probe> probes;
    for (const auto& [zone, radius, number] : rings)
        for (int index = 0; index < number; ++index)
            probes.push_back({zone, Point{std::cos(2 * std::numbers::pi * index / number),
                                          std::sin(2 * std::numbers::pi * index / number)} *
                                        radius});
    return probes;
}

} // namespace

Point pointIn(const Quad& corners, const Layout& layout, Spot spot) {
    return corners.at(spot.x / layout.extent().x, spot.y / layout.extent().y);
}

Color colorAround(const Sampler& sampler, const Quad& corners, const Layout& layout) {
    constexpr double outside = 0.05;
    const auto [right, bottom] = layout.extent();
    std::vector<Color> colors;
    for (const double share : {0.0, 0.2, 0.4, 0.6, 0.8, 1.0})
        for (const Spot spot : {Spot{share * right, -outside},
                                {share * right, bottom + outside},
                                {-outside, share * bottom},
                                {right + outside, share * bottom}})
            colors.push_back(sampler.at(pointIn(corners, layout, spot), 2));
    return medianOf(colors);
}

TileLook lookOf(const Sampler& sampler, const Quad& corners, const Layout& layout, int tile) {
    TileLook look{.spot = layout.centre(tile)};
    const Point centre = pointIn(corners, layout, look.spot);
    const Point across = (pointIn(corners, layout, {look.spot.x + 0.25, look.spot.y}) - centre) * 4;
    const Point down = (pointIn(corners, layout, {look.spot.x, look.spot.y + 0.25}) - centre) * 4;
    const double pitch = std::min(lengthOf(across), lengthOf(down));

    std::array<std::vector<Color>, TileLook::Whole> samples;
    static const std::vector<Probe> probes = probesOnRings();
    for (const auto& [zone, offset] : probes) {
        const Color color = sampler.at(centre + across * offset.x + down * offset.y,
                                       std::max(std::min(2.0, pitch / 12), 0.04 * pitch));
        samples[zone].push_back(color);
        for (int channel = 0; channel < 3; ++channel)
            look.zones[TileLook::Whole][channel] +=
                color[channel] / static_cast<double>(probes.size());
    }
    for (int zone = 0; zone < TileLook::Whole; ++zone)
        look.zones[zone] = medianOf(samples[zone]);

    std::vector<Color> gaps;
    const std::vector<Spot> outline = layout.outline(tile);
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Point corner = pointIn(corners, layout, outline[index]);
        const Point next = pointIn(corners, layout, outline[(index + 1) % outline.size()]);
        for (const Point point :
             {corner, corner + (next - corner) * 0.2, corner + (next - corner) * 0.8})
            gaps.push_back(sampler.at(point, std::max(std::min(1.0, pitch / 30), 0.02 * pitch)));
    }
    look.gap = medianOf(gaps);
    for (const Point way : {across, down})
        for (int step = -23; step <= 23; ++step)
            look.relief =
                std::max(look.relief, distanceBetween(sampler.at(centre + way * (step / 50.0),
                                                                 std::max(0.5, 0.012 * pitch)),
                                                      look.gap));
    return look;
}

} // namespace lightsout
