#include "tests/support/brute_force.h"

#include <algorithm>

namespace lightsout::test {

BruteForce::BruteForce(const Rules& rules) {
    const std::vector<int> tiles = rules.pressableTiles();
    Board presses = rules.blank();
    Board board = rules.blank();
    for (bool more = true; more;) {
        Outcome& outcome = reachable_[board.text()];
        outcome.shortest =
            outcome.solutions++ == 0 ? presses.sum() : std::min(outcome.shortest, presses.sum());
        // Count upwards, as an odometer does.
        more = std::ranges::any_of(tiles, [&](int tile) {
            rules.press(board, tile);
            presses.set(tile, (presses[tile] + 1) % rules.colors());
            return presses[tile] != 0;
        });
    }
}

std::optional<BruteForce::Outcome> BruteForce::outcome(const Board& change) const {
    const auto found = reachable_.find(change.text());
    return found == reachable_.end() ? std::nullopt : std::optional(found->second);
}

int BruteForce::distance(const Board& change) const {
    const std::string wanted = change.text();
    int fewest = change.area();
    for (const auto& [text, outcome] : reachable_) {
        int differing = 0;
        for (std::size_t index = 0; index < text.size(); ++index)
            differing += text[index] != wanted[index] ? 1 : 0;
        fewest = std::min(fewest, differing);
    }
    return fewest;
}

bool provesImpossible(const Rules& rules, const Board& witness, const Board& change) {
    const auto keepsSum = [&](int tile) {
        int sum = 0;
        for (const int reached : rules.reach(tile))
            sum += witness[reached] * rules.amount(tile, reached);
        return sum % rules.colors() == 0;
    };
    return std::ranges::all_of(rules.pressableTiles(), keepsSum) &&
           weightedSum(witness, change, rules.colors()) != 0;
}

} // namespace lightsout::test
