#include "core/solver/walsh_blocks.h"

#include <map>

namespace lightsout::walsh {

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

} // namespace lightsout::walsh
