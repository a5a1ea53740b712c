#include "core/edit/shot_game.h"

#include "core/algebra/cancellation.h"

#include <algorithm>
#include <set>

namespace lightsout {
namespace {

constexpr int mostMended = 3;
constexpr int mostDoubts = 12; // with more, some mend is there by chance

bool mendWith(int changes, std::span<const int> tiles, Question& question, const Solver& solver,
              const std::stop_token& stop) {
    const int colors = question.rules.colors();
    if (changes == 0)
        return std::ranges::any_of(question.targets(), [&](const Board& target) {
            return solver.anySolution(difference(question.start, target, colors)).has_value();
        });
    throwIfStopped(stop);
    for (; !tiles.empty(); tiles = tiles.subspan(1)) {
        for (int step = 1; step <= colors; ++step) { // the last step puts it back
            question.start.set(tiles[0], (question.start[tiles[0]] + 1) % colors);
            if (step < colors && mendWith(changes - 1, tiles.subspan(1), question, solver, stop))
                return true;
        }
    }
    return false;
}

} // namespace

Rules rulesOnGrid(const Rules& set, const Rules& seen) {
    const bool isSameGrid =
        set.spec().grid == seen.spec().grid && set.levers().empty() && !set.isFree();
    RuleSpec spec = set.spec();
    if (!isSameGrid || (spec.size != seen.spec().size && set.isTiedToSize()))
        spec = {.colors = set.colors(), .grid = seen.spec().grid};
    spec.size = seen.spec().size;
    if (!spec.shape && !std::holds_alternative<Links>(spec.pattern))
        spec.shape = seen.spec().shape;
    const Result<Rules> rules = Rules::make(std::move(spec));
    return rules ? *rules : seen;
}

bool ColorKey::learn(const Rules& rules, const Board& before, const Board& after) {
    const std::vector<int> changed = difference(before, after, rules.colors()).nonZeroTiles();
    if (changed.empty() || std::ranges::none_of(rules.pressableTiles(), [&](int tile) {
            return rules.reach(tile) == changed;
        }))
        return false;
    std::map<int, int> more = steps;
    for (const int tile : changed)
        if (more.emplace(before[tile], after[tile]).first->second != after[tile])
            return false;
    steps = std::move(more);
    return true;
}

// The steps make chains. One chain goes round in only one way, and so do two.
std::optional<std::vector<int>> ColorKey::order() const {
    const int colors = static_cast<int>(palette.size());
    std::set<int> reached;
    for (const auto& [from, to] : steps)
        reached.insert(to);
    if (std::ssize(steps) < colors - 2 || reached.size() < steps.size() || steps.empty())
        return std::nullopt;
    std::vector<int> values;
    for (int first = 0; first < colors; ++first) {
        const bool beginsChain =
            !reached.contains(first) || (first == 0 && std::ssize(steps) == colors);
        for (int value = first; beginsChain && std::ranges::count(values, value) == 0;
             value = steps.contains(value) ? steps.at(value) : value)
            values.push_back(value);
    }
    if (std::ssize(values) != colors)
        return std::nullopt;
    std::ranges::rotate(values, std::ranges::find(values, 0));
    return values;
}

Board renumbered(const Rules& rules, Board board, const std::vector<int>& order) {
    for (const int tile : rules.tiles())
        board.set(tile, static_cast<int>(std::ranges::find(order, board[tile]) - order.begin()));
    return board;
}

std::optional<Board> mendedByDoubts(const Solver& solver, const Question& question,
                                    const Board& doubtful, const std::stop_token& stop) {
    const std::vector<int> tiles = doubtful.nonZeroTiles();
    Question trial = question;
    for (int changes = 1; changes <= mostMended && std::ssize(tiles) <= mostDoubts; ++changes)
        if (mendWith(changes, tiles, trial, solver, stop))
            return trial.start;
    return std::nullopt;
}

Rules withColors(const Rules& rules, int colors) {
    RuleSpec spec = rules.spec();
    spec.colors = colors;
    const Result<Rules> recolored = Rules::make(spec);
    return recolored ? *recolored : rules;
}

} // namespace lightsout
