#include "core/picture/tile_reader.h"

#include <algorithm>
#include <cmath>

namespace lightsout {
namespace {

constexpr int samplesPerSide = 11;
constexpr double sampledShare = 0.7;
constexpr double leastSeparation = 16;
constexpr double flatSpread = 14;

double distance(const Color& first, const Color& second) {
    return std::hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
}

struct Sample {
    int tile = 0;
    Color color{};
    double spread = 0;
    int group = 0;
};

/// The median, which a symbol or a glint on part of the tile does not move.
Sample sampleTile(const Pixels& pixels, const Quad& grid, Size size, int tile) {
    const auto offset = [](int step) {
        return 0.5 + sampledShare * (step / (samplesPerSide - 1.0) - 0.5);
    };
    std::vector<Color> colors;
    for (int index = 0; index < samplesPerSide * samplesPerSide; ++index) {
        const Point within{offset(index % samplesPerSide), offset(index / samplesPerSide)};
        if (std::hypot(within.x - 0.5, within.y - 0.5) > 0.55 * sampledShare)
            continue; // a round tile has no corners
        const Point point = grid.at((size.columnOf(tile) + within.x) / size.width,
                                    (size.rowOf(tile) + within.y) / size.height);
        colors.push_back(
            pixels.color(static_cast<int>(std::clamp(point.x, 0.0, pixels.size.width - 1.0)),
                         static_cast<int>(std::clamp(point.y, 0.0, pixels.size.height - 1.0))));
    }
    Sample sample{tile};
    for (int channel = 0; channel < 3; ++channel) {
        std::ranges::sort(colors, {}, [=](const Color& color) { return color[channel]; });
        sample.color[channel] = colors[colors.size() / 2][channel];
        sample.spread =
            std::max(sample.spread, colors[colors.size() - 6][channel] - colors[5][channel]);
    }
    return sample;
}

int nearestCentre(const std::vector<Color>& centres, const Color& color) {
    const auto toColor = [&](const Color& centre) { return distance(centre, color); };
    return static_cast<int>(std::ranges::min_element(centres, {}, toColor) - centres.begin());
}

/// k-means, begun from colours that lie far apart. The centres come darkest first.
std::vector<Color> cluster(std::vector<Sample>& samples, int count) {
    std::vector<Color> centres{std::ranges::min(samples, {}, [](const Sample& sample) {
                                   return brightness(sample.color);
                               }).color};
    const auto remoteness = [&](const Sample& sample) {
        return distance(centres[nearestCentre(centres, sample.color)], sample.color);
    };
    while (std::ssize(centres) < count)
        centres.push_back(std::ranges::max(samples, {}, remoteness).color);
    for (int round = 0; round < 8; ++round) {
        std::ranges::sort(centres, {}, brightness);
        std::vector<int> members(count);
        for (Sample& sample : samples)
            sample.group = nearestCentre(centres, sample.color);
        for (const Sample& sample : samples) {
            Color& centre = centres[sample.group];
            ++members[sample.group];
            for (int channel = 0; channel < 3; ++channel)
                centre[channel] +=
                    (sample.color[channel] - centre[channel]) / members[sample.group];
        }
    }
    return centres;
}

/// Takes out the slope of light across the board that the groups leave unexplained.
void levelLighting(std::vector<Sample>& samples, const std::vector<Color>& centres, Size size) {
    for (const bool across : {true, false}) {
        const auto place = [&](int tile) {
            return across ? size.columnOf(tile) - (size.width - 1) / 2.0
                          : size.rowOf(tile) - (size.height - 1) / 2.0;
        };
        for (int channel = 0; channel < 3; ++channel) {
            double moment = 0;
            double inertia = 1e-9;
            for (const Sample& sample : samples) {
                moment +=
                    place(sample.tile) * (sample.color[channel] - centres[sample.group][channel]);
                inertia += place(sample.tile) * place(sample.tile);
            }
            for (Sample& sample : samples)
                sample.color[channel] -= place(sample.tile) * moment / inertia;
        }
    }
}

bool standApart(const std::vector<Sample>& samples, const std::vector<Color>& centres) {
    double squares = 0;
    for (const Sample& sample : samples)
        squares += std::pow(distance(sample.color, centres[sample.group]), 2);
    const double needed =
        std::max(leastSeparation, 2.5 * std::sqrt(squares / static_cast<double>(samples.size())));
    for (std::size_t first = 0; first < centres.size(); ++first)
        for (std::size_t second = 0; second < first; ++second)
            if (distance(centres[first], centres[second]) < needed)
                return false;
    return true;
}

bool liesBetween(const Sample& sample, const std::vector<Color>& centres) {
    const Color& own = centres[sample.group];
    return std::ranges::any_of(centres, [&](const Color& other) {
        return &other != &own && distance(sample.color, own) > 0.4 * distance(sample.color, other);
    });
}

} // namespace

TileReading readTiles(const Pixels& pixels, const Quad& grid, const Rules& rules) {
    std::vector<Sample> seen;
    for (const int tile : rules.tiles())
        seen.push_back(sampleTile(pixels, grid, rules.grid(), tile));

    std::vector<Sample> samples;
    std::vector<Color> centres;
    for (int count = rules.colors(); count > 0; --count) {
        samples = seen;
        for (int round = 0; round < 4; ++round)
            levelLighting(samples, cluster(samples, count), rules.grid());
        centres = cluster(samples, count);
        if (standApart(samples, centres))
            break;
    }

    const int groups = static_cast<int>(centres.size());
    const int top = rules.colors() - 1;
    TileReading reading{rules.blank(), rules.blank(), groups > 1};
    for (const Sample& sample : samples) {
        const int alone = brightness(sample.color) < 128 ? 0 : top;
        reading.board.set(sample.tile, groups == 1 ? alone : sample.group * top / (groups - 1));
        reading.doubtful.set(sample.tile, groups <= top || liesBetween(sample, centres) ? 1 : 0);
        reading.flat &= sample.spread < flatSpread;
    }
    reading.flat &= reading.doubtful.isBlank();
    return reading;
}

} // namespace lightsout
