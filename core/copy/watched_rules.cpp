#include "core/copy/watched_rules.h"

#include <algorithm>

namespace lightsout {
namespace {

/// A tile, and how often it is pressed to make just this change.
std::optional<std::pair<int, int>> pressBehind(const Rules& rules, const Board& change) {
    const std::vector<int> changed = change.nonZeroTiles();
    for (const int tile : rules.pressableTiles()) {
        if (changed.empty() || !std::ranges::includes(rules.reach(tile), changed))
            continue;
        Board made = rules.blank();
        for (int times = 1; times < rules.colors(); ++times)
            if (rules.press(made, tile); made == change)
                return std::pair(tile, times);
    }
    return std::nullopt;
}

} // namespace

WatchedRules::WatchedRules(Rules guess)
    : rules_(std::move(guess)), order_{std::vector<Color>(rules_.colors())} {
    if (rules_.colors() == 2)
        values_ = {0, 1};
}

void WatchedRules::learnOrder(const Board& before, const Board& after) {
    std::map<int, int> steps;
    for (const int tile : rules_.tiles())
        if (before[tile] != after[tile] &&
            steps.emplace(before[tile], after[tile]).first->second != after[tile])
            return; // one colour has gone two ways, so this was no press
    // If the earlier steps disagree, they came from a double click or the like, and are dropped.
    const auto agrees = [&](const auto& step) {
        return !steps.contains(step.first) || steps.at(step.first) == step.second;
    };
    if (std::ranges::all_of(order_.steps, agrees))
        steps.merge(order_.steps);
    order_.steps = std::move(steps);
    if (const std::optional<std::vector<int>> order = order_.order()) {
        values_.resize(order->size());
        for (int value = 0; const int color : *order)
            values_[color] = value++;
    }
}

Board WatchedRules::valuesOf(Board colors) const {
    for (const int tile : rules_.tiles())
        colors.set(tile, values_[colors[tile]]);
    return colors;
}

std::optional<Board> WatchedRules::pressesBehind(const Board& change) const {
    constexpr int mostTilesToPair = 150; // trying each tile as the first of two takes their square
    Board presses = rules_.blank();
    if (const auto press = pressBehind(rules_, change)) {
        presses.set(press->first, press->second);
        return presses;
    }
    // Under rules that no press has borne out, two presses are likelier to be one of other rules.
    if (confirmed_.empty() || rules_.area() > mostTilesToPair)
        return std::nullopt;
    for (const int first : rules_.pressableTiles()) {
        Board rest = change;
        rules_.press(rest, first, rules_.colors() - 1);
        if (const auto second = pressBehind(rules_, rest)) {
            presses.set(first, 1);
            presses.set(second->first, (presses[second->first] + second->second) % rules_.colors());
            return presses;
        }
    }
    return std::nullopt;
}

void WatchedRules::confirm(const Board& presses) {
    for (const int tile : presses.nonZeroTiles())
        confirmed_.insert(tile);
}

void WatchedRules::beginLearning(std::optional<int> suspect) {
    const std::vector<int> tiles = rules_.tiles();
    unseen_ = {tiles.begin(), tiles.end()};
    suspect_ = suspect;
    effects_.clear();
}

int WatchedRules::tileToTry(const Board& colors) const {
    if (knowsOrder())
        return suspect_.value_or(*unseen_.begin());
    return std::ranges::max(rules_.pressableTiles(), {}, [&](int tile) {
        std::set<int> unfollowed;
        for (const int lamp : rules_.reach(tile))
            if (!order_.steps.contains(colors[lamp]))
                unfollowed.insert(colors[lamp]);
        return unfollowed.size();
    });
}

void WatchedRules::learn(int tile, const Board& change) {
    if (suspect_ == tile) {
        suspect_.reset();
        Board expected = rules_.blank();
        if (rules_.canPress(tile))
            rules_.press(expected, tile);
        if (change == expected) {
            confirmed_.insert(tile);
            return unseen_.clear();
        }
    }
    effects_[tile] = change;
    unseen_.erase(tile);
    if (unseen_.empty())
        finishLearning();
}

void WatchedRules::finishLearning() {
    const RuleSpec& old = rules_.spec();
    RuleSpec spec{.size = old.size,
                  .colors = old.colors,
                  .pattern = Links{},
                  .shape = old.shape,
                  .grid = old.grid,
                  .appearance = {.standsOnPoint = old.appearance.standsOnPoint}};
    for (const auto& [tile, effect] : effects_) {
        std::get<Links>(spec.pattern)[tile] = effect.nonZeroTiles();
        for (const int lamp : effect.nonZeroTiles())
            spec.amounts[{tile, lamp}] = effect[lamp];
    }
    if (const Result<Rules> learned = Rules::make(std::move(spec)))
        rules_ = *learned;
    confirmed_.clear();
    areLearned_ = true;
}

} // namespace lightsout
