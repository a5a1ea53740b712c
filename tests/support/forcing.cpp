#include "tests/support/forcing.h"

#include <algorithm>
#include <array>
#include <bit>

namespace lightsout::test {

Forcing::Forcing(Rules rules, Board needs) : rules_(std::move(rules)), needs_(std::move(needs)) {
    for (const int tile : rules_.pressableTiles())
        open_[tile] = rules_.reach(tile);
}

void Forcing::decide(int tile, int presses) {
    rules_.press(needs_, tile, -presses);
    open_.erase(tile);
}

std::optional<int> Forcing::forced(const std::vector<int>& lamps, int tile) const {
    const std::map<int, int> all = allForcedBy(lamps);
    return all.contains(tile) ? std::optional(all.at(tile)) : std::nullopt;
}

int Forcing::fewestLamps() const {
    const std::vector<int> lamps = rules_.tiles();
    std::vector<std::vector<int>> sets{{}};
    for (int count = 1; count <= 3; ++count) {
        std::vector<std::vector<int>> larger;
        for (const std::vector<int>& set : sets) {
            for (const int lamp : lamps) {
                if (!set.empty() && lamp <= set.back())
                    continue;
                larger.push_back(set);
                larger.back().push_back(lamp);
                if (!allForcedBy(larger.back()).empty())
                    return count;
            }
        }
        sets = std::move(larger);
    }
    return 0;
}

std::map<int, int> Forcing::allForcedBy(const std::vector<int>& lamps) const {
    struct Press {
        int tile;
        std::array<int, 3> reaches{};
        int count = 0;
        unsigned countsThatWork = 0;
    };
    std::vector<Press> presses;
    std::array<int, 3> missing{};
    for (const auto& [tile, reach] : open_) {
        Press press{tile};
        for (std::size_t index = 0; index < lamps.size(); ++index) {
            press.reaches[index] = std::ranges::count(reach, lamps[index]) == 0
                                       ? 0
                                       : modulo(rules_.amount(tile, lamps[index]), rules_.colors());
            missing[index] = needs_[lamps[index]];
        }
        if (std::ranges::max(press.reaches) > 0)
            presses.push_back(press);
    }

    const int colors = rules_.colors();
    for (bool carry = false; !carry;) { // counts as an odometer does
        if (missing[0] + missing[1] + missing[2] == 0)
            for (Press& press : presses)
                press.countsThatWork |= 1U << press.count;
        carry = true;
        for (auto press = presses.begin(); press != presses.end() && carry; ++press) {
            for (int index = 0; index < 3; ++index)
                missing[index] = modulo(missing[index] - press->reaches[index], colors);
            press->count = (press->count + 1) % colors;
            carry = press->count == 0;
        }
    }

    std::map<int, int> all;
    for (const Press& press : presses)
        if (std::has_single_bit(press.countsThatWork))
            all[press.tile] = std::countr_zero(press.countsThatWork);
    return all;
}

} // namespace lightsout::test
