#pragma once

// The length of every two-colour solution at once.
//
// Solution c flips tile t of the start when c and the tile's column in the basis share an odd
// number of ones. Count an unpressed tile as +1 and a pressed one as -1, and add the counts up by
// column. The Walsh-Hadamard transform of those sums holds, at c, the score of solution c: its
// unpressed less its pressed tiles.
//
// The loops are in this header so that withBestInstructions() can compile them anew.

#include "core/algebra/rows.h"

#include <array>
#include <bit>

namespace lightsout::walsh {

// The bits of a solution's number, from the lowest: its lane within a vector, its slot within a
// block, and its block. Lanes are independent transforms, so nothing moves between them, and a
// block of 32 KiB stays in the first-level cache.
constexpr int laneBits = 4;
constexpr int slotBits = 10;
constexpr int blockShift = laneBits + slotBits;
constexpr int laneCount = 1 << laneBits;
constexpr int slotCount = 1 << slotBits;
constexpr int halfBlock = slotCount / 2;
constexpr std::uint64_t blocksPerTurn = 64;

using LaneVector = std::int16_t __attribute__((vector_size(2 * laneCount)));
struct alignas(sizeof(LaneVector)) Lanes {
    LaneVector values;
};
using Block = std::array<Lanes, slotCount>;

/// The tiles that have the same column in the basis.
struct Group {
    std::array<Lanes, 2> counts; // for an even and for an odd overlap with the block's number
    std::uint64_t blockBits;
    int slot;
};

std::vector<Group> groupTiles(const std::vector<BitRow>& basis, const BitRow& presses);

inline double blockWork(int tiles) {
    return 1'500 + tiles / 2.0;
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

/// Transforms a block but for the last stage, of which the caller seldom needs all: with a in a
/// slot of the first half and b in the same of the second, their scores are a + b and a - b.
inline void transformAllButLast(const std::vector<Group>& groups, std::uint64_t number,
                                Block& block) {
    block.fill(Lanes{LaneVector{}});
    for (const Group& group : groups)
        block[group.slot].values +=
            group.counts[std::popcount(group.blockBits & number) % 2].values;
    transformThreeStages<1>(block);
    transformThreeStages<8>(block);
    transformThreeStages<64>(block);
}

} // namespace lightsout::walsh
