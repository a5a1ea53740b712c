#include "core/solver/walsh_search.h"

#include "core/algebra/instructions.h"
#include "core/solver/all_cores.h"
#include "core/solver/pattern_sums.h"
#include "core/solver/walsh_blocks.h"

#include <algorithm>
#include <cmath>

namespace lightsout {
namespace {

struct Best {
    int score = 0;
    std::uint64_t solution = 0;

    /// Ties go to the lowest number, so the result does not depend on which thread came first.
    bool beats(const Best& other) const {
        return score > other.score || (score == other.score && solution < other.solution);
    }
};

void searchBlock(const std::vector<walsh::Group>& groups, std::uint64_t number, Best& best) {
    using namespace walsh;
    Block block;
    transformAllButLast(groups, number, block);

    // Of a + b and a - b only the greater, a + |b|, matters.
    LaneVector greatest{};
    for (int slot = 0; slot < halfBlock; ++slot) {
        const LaneVector other = block[slot + halfBlock].values;
        const LaneVector score = block[slot].values + (other < 0 ? -other : other);
        greatest = score > greatest ? score : greatest;
    }
    for (int lane = 0; lane < laneCount; ++lane) {
        if (greatest[lane] <= best.score)
            continue;
        for (int slot = 0; slot < halfBlock; ++slot) {
            const int other = block[slot + halfBlock].values[lane];
            const std::uint64_t winner = other < 0 ? slot + halfBlock : slot;
            const int score = block[slot].values[lane] + std::abs(other);
            if (score > best.score)
                best = {score, number << blockShift | winner << laneBits | lane};
        }
    }
}

} // namespace

bool suitsWalshSearch(int dimension, int tiles) {
    return dimension >= walsh::blockShift && dimension < 64 &&
           tiles <= std::numeric_limits<std::int16_t>::max();
}

double walshSearchWork(int dimension, int tiles) {
    return std::ldexp(walsh::blockWork(tiles), dimension - walsh::blockShift) + 150.0 * tiles;
}

bool walshSearch(const std::vector<BitRow>& basis, BitRow& presses, Budget& budget) {
    const std::vector<walsh::Group> groups = walsh::groupTiles(basis, presses);
    const std::uint64_t blockCount = std::uint64_t{1} << (basis.size() - walsh::blockShift);
    const std::uint64_t blocksEach = std::min(blockCount, walsh::blocksPerTurn);
    // Some solution presses at most half of the tiles, so scores below zero can be ignored.
    const Best start{std::max(-1, presses.size() - 2 * presses.sum()), 0};
    Best best = start;
    int length = presses.sum();
    const bool sawAll = onAllCores(
        {blockCount / blocksEach,
         static_cast<double>(blocksEach) * walsh::blockWork(presses.size())},
        budget, start,
        [&](std::uint64_t turn, Best& own) {
            withBestInstructions([&] {
                for (std::uint64_t index = 0; index < blocksEach; ++index)
                    searchBlock(groups, turn * blocksEach + index, own);
            });
        },
        [&](const Best& own) {
            if (!own.beats(best))
                return;
            best = own;
            budget.noteSaving(length - (presses.size() - best.score) / 2);
            length = (presses.size() - best.score) / 2;
        });

    addChosen(basis, best.solution, presses);
    return sawAll;
}

} // namespace lightsout
