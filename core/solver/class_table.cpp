#include "core/solver/class_table.h"

#include "core/algebra/cancellation.h"
#include "core/algebra/random.h"
#include "core/solver/wide_steps.h"

#include <cmath>
#include <numeric>

namespace lightsout {
namespace {

constexpr int mostSampleBits = 14;
constexpr std::size_t keptPerTurn = 256;

std::vector<double> sampleWeights(const std::vector<BitRow>& patterns, const BitRow& start) {
    const int rank = static_cast<int>(patterns.size());
    const int sampleBits = std::clamp(rank / 2, 0, mostSampleBits);
    const double worth = std::ldexp(1, rank - sampleBits);
    const PatternSums sums(patterns, start);
    std::vector<Octet> sum(sums.octetCount());
    std::vector<double> counts(start.size() + 1);
    Random random(1);
    for (int sample = 0; sample < 1 << sampleBits; ++sample) {
        sums.write(random.next() % (std::uint64_t{1} << rank), sum);
        int weight = 0;
        for (int index = 0; index < std::ssize(start.words()); ++index)
            weight += std::popcount(wordAt(sum, index));
        counts[weight] += worth;
    }
    return counts;
}

} // namespace

ClassTable::ClassTable(const std::vector<BitRow>& patterns, const BitRow& start,
                       std::size_t mostKept, Budget& budget)
    : rank_(static_cast<int>(patterns.size())), tiles_(start.size()),
      groups_(walsh::groupTiles(patterns, start)), lighterThan_(tiles_ + 2) {
    std::vector<double> counts = sampleWeights(patterns, start);
    std::partial_sum(counts.begin(), counts.end(), lighterThan_.begin() + 1);
    while (heaviestKept_ < tiles_ && count({0, heaviestKept_ + 1}) <= static_cast<double>(mostKept))
        ++heaviestKept_;
    keepLightEnd(mostKept, budget);

    std::fill_n(counts.begin(), heaviestKept_ + 1, 0);
    for (const ClassEntry entry : kept_)
        ++counts[entry.weight];
    std::partial_sum(counts.begin(), counts.end(), lighterThan_.begin() + 1);
    lightest_ = kept_.empty() ? heaviestKept_ + 1 : kept_.front().weight;
}

double ClassTable::work(int rank, int tiles) {
    return std::ldexp(walsh::blockWork(tiles), std::max(0, rank - walsh::blockShift));
}

double ClassTable::count(Weights weights) const {
    const auto below = [this](int weight) {
        return lighterThan_[std::clamp(weight, 0, tiles_ + 1)];
    };
    return std::max(0.0, below(weights.last + 1) - below(weights.first));
}

Turns ClassTable::turnsFor(Weights weights) const {
    if (weights.first > weights.last)
        return {};
    if (std::min(weights.last, tiles_) > heaviestKept_)
        return transformTurns();
    return {(static_cast<std::uint64_t>(count(weights)) + keptPerTurn - 1) / keptPerTurn, 0};
}

std::span<const ClassEntry> ClassTable::read(Weights weights, std::uint64_t turn,
                                             std::vector<ClassEntry>& room) const {
    if (std::min(weights.last, tiles_) > heaviestKept_) {
        transform(weights, turn, room);
        return room;
    }
    const std::span rest = kept(weights).subspan(turn * keptPerTurn);
    return rest.first(std::min(rest.size(), keptPerTurn));
}

/// The sample has only guessed how far the light end may reach, so it is cut back as it fills.
void ClassTable::keepLightEnd(std::size_t mostKept, Budget& budget) {
    struct Share {
        int heaviest;
        std::vector<ClassEntry> found{};
    };
    std::vector<std::vector<ClassEntry>> byWeight(heaviestKept_ + 1);
    std::size_t total = 0;
    const bool isWhole = onAllCores(
        transformTurns(), budget, Share{heaviestKept_},
        [this](std::uint64_t turn, Share& share) {
            transform({0, share.heaviest}, turn, share.found);
        },
        [&](Share& share) {
            for (const ClassEntry entry : share.found) {
                if (entry.weight < byWeight.size()) {
                    byWeight[entry.weight].push_back(entry);
                    ++total;
                }
            }
            for (; total > mostKept; byWeight.pop_back())
                total -= byWeight.back().size();
            share.heaviest = static_cast<int>(byWeight.size()) - 1;
        });
    if (!isWhole)
        throw Cancelled();
    heaviestKept_ = static_cast<int>(byWeight.size()) - 1;
    kept_.reserve(total);
    for (std::vector<ClassEntry>& entries : byWeight) {
        kept_.insert(kept_.end(), entries.begin(), entries.end());
        entries = std::vector<ClassEntry>();
    }
}

std::span<const ClassEntry> ClassTable::kept(Weights weights) const {
    return std::span(kept_).subspan(static_cast<std::size_t>(count({0, weights.first - 1})),
                                    static_cast<std::size_t>(count(weights)));
}

Turns ClassTable::transformTurns() const {
    const std::uint64_t blocks = std::uint64_t{1} << std::max(0, rank_ - walsh::blockShift);
    const std::uint64_t turns = std::max<std::uint64_t>(1, blocks / walsh::blocksPerTurn);
    return {turns, work(rank_, tiles_) / static_cast<double>(turns)};
}

void ClassTable::transform(Weights weights, std::uint64_t turn,
                           std::vector<ClassEntry>& found) const {
    using namespace walsh;
    found.clear();
    const std::uint64_t end = std::uint64_t{1} << rank_;
    const auto leastScore = static_cast<std::int16_t>(tiles_ - 2 * std::min(weights.last, tiles_));
    const auto note = [&](std::uint64_t number, int score) {
        const int weight = (tiles_ - score) / 2;
        if (score >= leastScore && weight >= weights.first && number < end)
            found.push_back({number, static_cast<std::uint64_t>(weight)});
    };
    withWidestInstructions([&](auto vectors) {
        Block block;
        for (std::uint64_t number = turn * blocksPerTurn;
             number < (turn + 1) * blocksPerTurn && number << blockShift < end; ++number) {
            transformAllButLast(groups_, number, block);
            for (int slot = 0; slot < halfBlock; ++slot) {
                const LaneVector one = block[slot].values;
                const LaneVector other = block[slot + halfBlock].values;
                const Lanes greater{one + (other < 0 ? -other : other)};
                for (unsigned light = lanesFrom(vectors, greater, leastScore); light != 0;
                     light &= light - 1) {
                    const int lane = std::countr_zero(light);
                    const std::uint64_t first = number << blockShift | slot << laneBits | lane;
                    note(first, one[lane] + other[lane]);
                    note(first | halfBlock << laneBits, one[lane] - other[lane]);
                }
            }
        }
    });
}

} // namespace lightsout
