#include "core/picture/mosaic.h"

#include "core/algebra/ordering.h"
#include "core/board/limits.h"

#include <cmath>
#include <complex>
#include <functional>
#include <numbers>
#include <numeric>
#include <set>

namespace lightsout {
namespace {

constexpr double leastStep = 18;
constexpr double sameColor = 24;
constexpr int shortestEdge = 8;
constexpr std::size_t mostEdges = 1'000;
constexpr double leastAgreement = 0.9;

/// A straight edge between the same two colours all along.
struct Edge {
    int axis = 0; ///< the axis that the edge crosses
    double place = 0;
    double from = 0;
    double to = 0;
    std::array<Color, 2> sides{};

    double length() const { return to - from; }
};

Point pointOn(int axis, double place, double along) {
    return axis == 0 ? Point{place, along} : Point{along, place};
}

void addEdges(const Sampler& sampler, int axis, std::vector<Edge>& edges) {
    const int length = axis == 0 ? sampler.size().width : sampler.size().height;
    const int breadth = sampler.size().area() / length;
    // Each colour is the mean of a few pixels, since JPEG smears and roughens an edge.
    const auto colorAt = [&](double place, int along) {
        return sampler.at(pointOn(axis, place, along + 0.5), 1.5);
    };

    std::vector<std::vector<Color>> lines(length); // the colour of every other pixel
    for (int place = 0; place < length; ++place)
        for (int along = 0; along < breadth; along += 2)
            lines[place].push_back(colorAt(place + 0.5, along));
    const auto stepsAt = [&](int place) {
        std::vector<double> steps;
        std::ranges::transform(lines[place - 2], lines[place + 1], std::back_inserter(steps),
                               distanceBetween);
        return steps;
    };
    std::array<std::vector<double>, 3> steps{{{}, stepsAt(3), stepsAt(4)}};
    for (int place = 4; place < length - 3; ++place) {
        steps = {std::move(steps[1]), std::move(steps[2]), stepsAt(place + 1)};
        std::optional<Edge> open;
        for (int along = 0; along <= breadth; along += 2) {
            const double step = along < breadth ? steps[1][along / 2] : 0;
            const bool isCrest = step > 0.7 * leastStep &&
                                 step > 0.93 * std::max(steps[0][along / 2], steps[2][along / 2]);
            const std::array sides =
                isCrest ? std::array{colorAt(place - 3.5, along), colorAt(place + 3.5, along)}
                        : std::array<Color, 2>();
            const double contrast = distanceBetween(sides[0], sides[1]);
            const bool goesOn = open && isCrest &&
                                distanceBetween(sides[0], open->sides[0]) +
                                        distanceBetween(sides[1], open->sides[1]) <
                                    sameColor + 0.4 * contrast;
            if (open && !goesOn && along - open->from >= shortestEdge) {
                const int middle = static_cast<int>(open->from + along) / 2;
                edges.push_back({axis,
                                 open->place,
                                 open->from,
                                 along - 0.5,
                                 {colorAt(place - 3.5, middle), colorAt(place + 3.5, middle)}});
            }
            if (!goesOn)
                open = contrast > leastStep
                           ? std::optional(Edge{axis, 1.0 * place, along - 0.5, 0, sides})
                           : std::nullopt;
        }
    }
}

bool partSameColors(const Edge& first, const Edge& second) {
    const auto matches = [&](int turn) {
        return distanceBetween(first.sides[0], second.sides[turn]) < sameColor &&
               distanceBetween(first.sides[1], second.sides[1 - turn]) < sameColor;
    };
    return matches(0) || matches(1);
}

/// A looser test, which takes in a board of more than two colours, and perhaps its frame.
bool meetOrPartSameColors(const Edge& first, const Edge& second) {
    const auto isNear = [](double place, const Edge& edge) {
        return place > edge.from - 4 && place < edge.to + 4;
    };
    return (first.axis != second.axis && isNear(first.place, second) &&
            isNear(second.place, first)) ||
           partSameColors(first, second);
}

std::vector<std::vector<Edge>> familiesOf(std::vector<Edge> rest,
                                          bool (*belongTogether)(const Edge&, const Edge&)) {
    std::vector<std::vector<Edge>> families;
    while (!rest.empty()) {
        std::vector<Edge>& family = families.emplace_back(1, rest.back());
        rest.pop_back();
        for (std::size_t index = 0; index < family.size(); ++index) {
            const auto others = std::ranges::partition(
                rest, [&](const Edge& edge) { return !belongTogether(family[index], edge); });
            family.insert(family.end(), others.begin(), others.end());
            rest.erase(others.begin(), others.end());
        }
    }
    return families;
}

/// Lines at `first`, and every `step` from there.
struct Ruling {
    double first = 0;
    double step = 0;
    int lines = 0; ///< how many lines have an edge on them

    double indexOf(double place) const { return (place - first) / step; }
    int lineNear(double place) const { return static_cast<int>(std::lround(indexOf(place))); }
    bool holds(double place) const {
        return std::abs(indexOf(place) - std::round(indexOf(place))) * step < 2 + 0.05 * step;
    }
};

/// The widest step that nearly all the edges agree with.
std::optional<Ruling> rulingOf(const std::vector<Edge>& family, int axis) {
    std::map<double, double> weights;
    double total = 0;
    for (const Edge& edge : family) {
        if (edge.axis == axis) {
            weights[edge.place] += edge.length();
            total += edge.length();
        }
    }
    const auto lines = static_cast<int>(std::ranges::count_if(
        weights, [&](const auto& line) { return !weights.contains(line.first - 1); }));
    if (lines < 2)
        return std::nullopt;
    std::optional<Ruling> best;
    double bestAgreement = leastAgreement;
    const double span = weights.rbegin()->first - weights.begin()->first;
    // Each place is an arrow that turns once a step. The arrows add up where all places agree.
    constexpr double stride = 0.02;
    std::vector<std::complex<double>> arrows;
    std::vector<std::complex<double>> turns;
    for (const auto& [place, weight] : weights) {
        arrows.push_back(std::polar(weight / total, 2 * std::numbers::pi * place / span));
        turns.push_back(std::polar(1.0, 2 * std::numbers::pi * place * stride / span));
    }
    for (int strides = 0;
         strides * stride < 2 * lines + 1 && span / (1 + strides * stride) >= shortestEdge;
         ++strides) {
        const double steps = 1 + strides * stride;
        const std::complex<double> sum =
            std::accumulate(arrows.begin(), arrows.end(), std::complex<double>());
        std::ranges::transform(arrows, turns, arrows.begin(), std::multiplies());
        if (std::abs(sum) > bestAgreement) {
            bestAgreement = std::abs(sum);
            best = {std::arg(sum) / (2 * std::numbers::pi) * span / steps, span / steps, lines};
        } else if (best) {
            break;
        }
    }
    return best;
}

/// Few lines may all be two or three tiles apart by chance.
void makeTilesSquare(Ruling& wider, const Ruling& other) {
    const double times = std::round(wider.step / other.step);
    if (times > 1 && wider.lines <= 4 && std::abs(wider.step / times / other.step - 1) < 0.1)
        wider.step /= times;
}

std::optional<Lattice> latticeOf(const std::vector<Edge>& family) {
    const std::optional<Ruling> across = rulingOf(family, 0);
    const std::optional<Ruling> down = rulingOf(family, 1);
    if (family.size() < 7 || !across || !down)
        return std::nullopt;
    std::array rulings{*across, *down};
    makeTilesSquare(rulings[0], rulings[1]);
    makeTilesSquare(rulings[1], rulings[0]);
    std::array<std::set<int>, 2> lines; // the lines that an edge lies on
    std::array<std::set<int>, 2> ends;
    double tileSides = 0;
    double strays = 0;
    for (const Edge& edge : family) {
        const Ruling& own = rulings[edge.axis];
        const Ruling& other = rulings[1 - edge.axis];
        const bool fits = own.holds(edge.place) && edge.length() > 0.7 * other.step;
        (fits ? tileSides : strays) += edge.length() / other.step;
        if (!fits)
            continue;
        lines[edge.axis].insert(own.lineNear(edge.place));
        ends[1 - edge.axis].insert({other.lineNear(edge.from), other.lineNear(edge.to)});
    }
    if (ends[0].empty() || ends[1].empty())
        return std::nullopt;
    const int left = *ends[0].begin();
    const int top = *ends[1].begin();
    const Size size{*ends[0].rbegin() - left, *ends[1].rbegin() - top};
    for (const int axis : {0, 1})
        lines[axis].merge(ends[axis]);
    const bool isWellRuled =
        2 * std::ssize(lines[0]) > size.width + 1 && 2 * std::ssize(lines[1]) > size.height + 1;
    if (!isWellRuled || tileSides < std::max(2 * strays, 0.25 * size.area()) ||
        std::max(size.width, size.height) > limits::side || std::min(size.width, size.height) < 2)
        return std::nullopt;
    Lattice lattice{{}, true};
    const double diagonal = std::hypot(rulings[0].step, rulings[1].step);
    for (int y = top; y < top + size.height; ++y)
        for (int x = left; x < left + size.width; ++x)
            lattice.members[{x - left, y - top}] = {
                {rulings[0].first + (x + 0.5) * rulings[0].step,
                 rulings[1].first + (y + 0.5) * rulings[1].step},
                {rulings[0].step, rulings[1].step, diagonal, diagonal}};
    return lattice;
}

/// Whether something lies between most neighbours of one colour, so that blobs will find the board.
bool hasGaps(const Lattice& lattice, const Sampler& sampler) {
    int balance = 0;
    for (const auto& [node, blob] : lattice.members) {
        const auto next = lattice.members.find(node + Node{1, 0});
        if (next == lattice.members.end())
            continue;
        const Point from = blob.centre;
        const auto colorAt = [&](double share) {
            return sampler.at(from + (next->second.centre - from) * share, 1.5);
        };
        if (distanceBetween(colorAt(0.25), colorAt(0.75)) < leastStep)
            balance += distanceBetween(colorAt(0.5), colorAt(0.25)) > leastStep ? 1 : -1;
    }
    return balance > 0;
}

/// The edges without the outermost, which may be a frame that is out of step with the tiles.
std::vector<Edge> withoutOutermost(std::vector<Edge> family) {
    for (const int axis : {0, 1}) {
        std::set<double> places;
        for (const Edge& edge : family)
            if (edge.axis == axis)
                places.insert(edge.place);
        std::erase_if(family, [&](const Edge& edge) {
            return edge.axis == axis &&
                   (edge.place < *places.begin() + 2.5 || edge.place > *places.rbegin() - 2.5);
        });
    }
    return family;
}

} // namespace

std::vector<Lattice> findMosaics(const Sampler& sampler) {
    std::vector<Edge> edges;
    for (const int axis : {0, 1})
        if (std::min(sampler.size().width, sampler.size().height) > 2 * shortestEdge)
            addEdges(sampler, axis, edges);
    sortBy(edges, [](const Edge& edge) {
        return -edge.length() * distanceBetween(edge.sides[0], edge.sides[1]);
    });
    std::vector<Lattice> lattices;
    edges.resize(std::min(edges.size(), mostEdges));
    for (const auto belongTogether : {partSameColors, meetOrPartSameColors}) {
        for (std::vector<Edge>& family : familiesOf(edges, belongTogether))
            for (int peeled = 0; peeled < 3; ++peeled, family = withoutOutermost(std::move(family)))
                if (std::optional<Lattice> lattice = latticeOf(family);
                    lattice && !hasGaps(*lattice, sampler))
                    lattices.push_back(std::move(*lattice));
    }
    return lattices;
}

} // namespace lightsout
