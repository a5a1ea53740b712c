#include "core/solver/walsh_search.h"

#include "core/algebra/instructions.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cmath>
#include <map>
#include <mutex>
#include <thread>

namespace lightsout {
namespace {

// The bits of a solution's number, from the lowest: its lane within a vector, its slot within a
// block, and its block. Lanes are independent transforms, so nothing moves between them, and a
// block of 32 KiB stays in the first-level cache.
constexpr int laneBits = 4;
constexpr int slotBits = 10;
constexpr int blockShift = laneBits + slotBits;
constexpr int laneCount = 1 << laneBits;
constexpr int slotCount = 1 << slotBits;
constexpr std::uint64_t blocksPerTurn = 64;

using LaneVector = std::int16_t __attribute__((vector_size(2 * laneCount)));
struct alignas(sizeof(LaneVector)) Lanes {
    LaneVector values;
};
using Block = std::array<Lanes, slotCount>;

/// All tiles with the same column.
struct Group {
    std::array<Lanes, 2> counts; // for an even and for an odd overlap with the block's number
    std::uint64_t blockBits;
    int slot;
};

struct Best {
    int score = 0;
    std::uint64_t solution = 0;

    /// Ties go to the lowest number, so the result does not depend on which thread came first.
    bool beats(const Best& other) const {
        return score > other.score || (score == other.score && solution < other.solution);
    }
};

std::vector<Group> groupTiles(const std::vector<BitRow>& basis, const BitRow& presses) {
    std::map<std::uint64_t, Lanes> counts; // by column, without its lane bits
    for (int tile = 0; tile < presses.size(); ++tile) {
        std::uint64_t column = 0;
        for (std::size_t index = 0; index < basis.size(); ++index)
            column |= std::uint64_t(basis[index][tile]) << index;
        Lanes& lanes = counts[column >> laneBits];
        for (unsigned lane = 0; lane < laneCount; ++lane)
            lanes.values[lane] += (std::popcount(column & lane) + presses[tile]) % 2 == 0 ? 1 : -1;
    }
    std::vector<Group> groups;
    groups.reserve(counts.size());
    for (const auto& [column, lanes] : counts)
        groups.push_back({{lanes, Lanes{-lanes.values}},
                          column >> slotBits,
                          static_cast<int>(column % slotCount)});
    return groups;
}

/// Three stages of the transform in one pass, on eight vectors that stay in registers.
template <int stride>
void transformThreeStages(Block& block) {
    for (int base = 0; base < slotCount; base += 8 * stride) {
        for (int first = base; first < base + stride; ++first) {
            std::array<Lanes, 8> held;
#pragma GCC unroll 8
            for (int index = 0; index < 8; ++index)
                held[index].values = block[first + index * stride].values;
#pragma GCC unroll 3
            for (int span = 1; span < 8; span *= 2) {
#pragma GCC unroll 8
                for (int index = 0; index < 8; ++index) {
                    if ((index & span) != 0)
                        continue;
                    const LaneVector other = held[index + span].values;
                    held[index + span].values = held[index].values - other;
                    held[index].values += other;
                }
            }
#pragma GCC unroll 8
            for (int index = 0; index < 8; ++index)
                block[first + index * stride].values = held[index].values;
        }
    }
}

void searchBlock(const std::vector<Group>& groups, std::uint64_t number, Block& block, Best& best) {
    block.fill(Lanes{LaneVector{}});
    for (const Group& group : groups)
        block[group.slot].values +=
            group.counts[std::popcount(group.blockBits & number) % 2].values;
    transformThreeStages<1>(block);
    transformThreeStages<8>(block);
    transformThreeStages<64>(block);

    // The last stage would give a + b and a - b, of which only the greater, a + |b|, matters.
    constexpr int half = slotCount / 2;
    LaneVector greatest{};
    for (int slot = 0; slot < half; ++slot) {
        const LaneVector other = block[slot + half].values;
        const LaneVector score = block[slot].values + (other < 0 ? -other : other);
        greatest = score > greatest ? score : greatest;
    }
    for (int lane = 0; lane < laneCount; ++lane) {
        if (greatest[lane] <= best.score)
            continue;
        for (int slot = 0; slot < half; ++slot) {
            const int other = block[slot + half].values[lane];
            const std::uint64_t winner = other < 0 ? slot + half : slot;
            const int score = block[slot].values[lane] + std::abs(other);
            if (score > best.score)
                best = {score, number << blockShift | winner << laneBits | lane};
        }
    }
}

double blockWork(int tiles) {
    return 1'500 + tiles / 2.0;
}

} // namespace

bool suitsWalshSearch(int dimension, int tiles) {
    return dimension >= blockShift && dimension < 64 &&
           tiles <= std::numeric_limits<std::int16_t>::max();
}

double walshSearchWork(int dimension, int tiles) {
    return std::ldexp(blockWork(tiles), dimension - blockShift) + 150.0 * tiles;
}

bool walshSearch(const std::vector<BitRow>& basis, BitRow& presses, Budget& budget) {
    const std::vector<Group> groups = groupTiles(basis, presses);
    const std::uint64_t blockCount = std::uint64_t{1} << (basis.size() - blockShift);
    // Some solution presses at most half of the tiles, so scores below zero can be ignored.
    const Best start{std::max(-1, presses.size() - 2 * presses.sum()), 0};

    std::mutex mutex; // guards the three below
    Best best = start;
    std::uint64_t nextBlock = 0;
    int length = presses.sum();

    const auto work = [&] {
        Block block;
        Best own = start;
        for (;;) {
            std::unique_lock lock(mutex);
            if (own.beats(best)) {
                best = own;
                budget.noteSaving(length - (presses.size() - best.score) / 2);
                length = (presses.size() - best.score) / 2;
            }
            const std::uint64_t first = nextBlock;
            const std::uint64_t last = std::min(blockCount, first + blocksPerTurn);
            if (first == last ||
                !budget.spend(static_cast<double>(last - first) * blockWork(presses.size())))
                return;
            nextBlock = last;
            lock.unlock();
            withBestInstructions([&] {
                for (std::uint64_t number = first; number < last; ++number)
                    searchBlock(groups, number, block, own);
            });
        }
    };
    {
        std::vector<std::jthread> helpers;
        const auto threads = std::min<std::uint64_t>(std::thread::hardware_concurrency(),
                                                     blockCount / (4 * blocksPerTurn));
        for (std::uint64_t count = 1; count < threads; ++count)
            helpers.emplace_back(work);
        work();
    }

    for (std::size_t index = 0; index < basis.size(); ++index)
        presses.add(basis[index], static_cast<int>(best.solution >> index & 1));
    return nextBlock == blockCount;
}

} // namespace lightsout
