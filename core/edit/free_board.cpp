#include "core/edit/free_board.h"

#include "core/board/limits.h"
#include "core/edit/movement.h"
#include "core/edit/rule_edits.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace lightsout {
namespace {

constexpr int spacing = 12;
constexpr int leverGap = 30;
constexpr int snapDistance = 3;

using Places = std::map<int, Place>;

/// Places the keys in rows that are centred on x = 0.
void placeInRows(Places& places, const std::vector<int>& keys, int inRow, int top, int step) {
    const int count = static_cast<int>(keys.size());
    for (int index = 0; index < count; ++index) {
        const int row = index / inRow;
        const int length = std::min(inRow, count - row * inRow);
        places[keys[index]] = {(2 * (index % inRow) + 1 - length) * step / 2, top + row * spacing};
    }
}

Places arranged(const RuleSpec& spec, Arrangement arrangement) {
    const int lamps = spec.size.area();
    std::vector<int> keys(lamps);
    std::iota(keys.begin(), keys.end(), 0);
    const int side = static_cast<int>(std::ceil(std::sqrt(lamps)));
    Places places;
    placeInRows(places, keys, arrangement == Arrangement::Grid ? side : 10, 0, spacing);
    for (int lamp = 0; lamp < lamps && arrangement == Arrangement::Ring; ++lamp) {
        const double radius = std::max(18.0, 2.6 * lamps);
        const double angle = 2 * std::numbers::pi * lamp / lamps;
        places[lamp] = {static_cast<int>(std::lround(radius * std::sin(angle))),
                        static_cast<int>(std::lround(radius - radius * std::cos(angle)))};
    }
    int bottom = 0;
    for (const auto& [key, place] : places)
        bottom = std::max(bottom, place.y);
    keys.clear();
    for (const char letter : spec.levers())
        keys.push_back(leverKey(letter));
    placeInRows(places, keys, 9, bottom + (bottom == 0 ? leverGap : leverGap / 2),
                keys.size() > 4 ? spacing : 3 * spacing / 2);
    int left = 0;
    for (const auto& [key, place] : places)
        left = std::min(left, place.x);
    for (auto& [key, place] : places)
        place.x -= left;
    return places;
}

Place roomAmong(const Places& places) {
    for (int index = 0;; ++index)
        if (const Place place{index % 10 * spacing, index / 10 * spacing}; std::ranges::none_of(
                places, [&](const auto& other) { return place.overlaps(other.second); }))
            return place;
}

int unusedLever(const RuleSpec& spec) {
    char letter = 'A';
    while (spec.levers().find(letter) != std::string::npos)
        ++letter;
    return leverKey(letter);
}

RuleSpec withoutLever(RuleSpec spec, int key) {
    std::get<Links>(spec.pattern).erase(key);
    spec.appearance.places.erase(key);
    spec.appearance.names.erase(key);
    return spec;
}

/// Other grids pack their tiles more tightly than square ones can lie.
Place placeOf(const Rules& rules, Spot spot) {
    const double scale = Place::perTile * (rules.spec().grid == Grid::Square ? 1 : 1.25);
    return {static_cast<int>(std::lround((spot.x - 0.5) * scale)),
            static_cast<int>(std::lround((spot.y - 0.5) * scale))};
}

Result<Puzzle> carriedOver(Puzzle puzzle, RuleSpec spec, const Movement& move) {
    const Result<Rules> rules = Rules::make(std::move(spec));
    if (!rules)
        return rules.error();
    const auto carry = [&](const Board& board) {
        return moved(board, rules->blank(), [&](int tile) {
            return puzzle.rules.isTile(tile) && move(tile) && rules->isTile(*move(tile))
                       ? move(tile)
                       : std::nullopt;
        });
    };
    puzzle.target = puzzle.target == puzzle.rules.allOn() ? rules->allOn() : carry(puzzle.target);
    puzzle.start = carry(puzzle.start);
    puzzle.rules = *rules;
    return puzzle;
}

std::optional<int> stay(int tile) {
    return tile;
}

/// Makes the board a free one and applies `edit`, which gets the spec and where each tile went.
Result<Puzzle> freed(const Puzzle& puzzle,
                     const std::function<void(RuleSpec&, const Movement&)>& edit) {
    const Rules& rules = puzzle.rules;
    if (rules.tileCount() > limits::freeTiles)
        return Error(Fault::NotFree, limits::freeTiles);
    RuleSpec spec = withLinks(rules.spec());
    for (const int position : rules.tilesAndLevers())
        spec.appearance.places[rules.keyOf(position)] =
            placeOf(rules, rules.layout().centre(position));
    const Movement closeUp = [tiles = rules.tiles()](int tile) -> std::optional<int> {
        const auto found = std::ranges::find(tiles, tile);
        return found == tiles.end() ? std::nullopt : std::optional<int>(found - tiles.begin());
    };
    if (std::exchange(spec.grid, Grid::Square) != Grid::Square || spec.shape)
        spec = moved(spec, {rules.tileCount(), 1}, closeUp);
    edit(spec, closeUp);
    return carriedOver(puzzle, std::move(spec), closeUp);
}

/// Puts a lamp or lever at a place, snapped into line with any that it nearly lines up with.
void put(RuleSpec& spec, int key, Place wanted) {
    Places& places = spec.appearance.places;
    places.erase(key);
    Place place = wanted;
    for (const auto& [other, at] : places) {
        place.x = std::abs(at.x - wanted.x) < snapDistance ? at.x : place.x;
        place.y = std::abs(at.y - wanted.y) < snapDistance ? at.y : place.y;
    }
    places[key] = place;
}

} // namespace

RuleSpec freeBoard(int lamps, int levers, Arrangement arrangement) {
    RuleSpec spec = withLeverCount({.size = {lamps, 1}, .pattern = Links{}}, levers);
    spec.appearance.places = arranged(spec, arrangement);
    return spec;
}

bool isWired(const Rules& rules) {
    return !rules.isFree() || std::ranges::any_of(rules.pressableTiles(), [&](int each) {
        return !rules.reach(each).empty();
    });
}

Arrangement arrangementOf(const RuleSpec& spec) {
    const Places& places = spec.appearance.places;
    if (spec.size.height > 1)
        return Arrangement::Grid;
    if (places.empty() || places == arranged(spec, Arrangement::Rows) ||
        places.at(0).y == places.at(spec.size.area() - 1).y)
        return Arrangement::Rows;
    return places == arranged(spec, Arrangement::Grid) ? Arrangement::Grid : Arrangement::Ring;
}

RuleSpec withPlacesForAll(RuleSpec spec, const RuleSpec& before) {
    Places& places = spec.appearance.places;
    if (before.appearance.places.empty() || spec.size.area() > limits::freeTiles)
        return spec;
    for (const Arrangement arrangement :
         {Arrangement::Rows, Arrangement::Ring, Arrangement::Grid}) {
        if (before.appearance.places == arranged(before, arrangement)) {
            places = arranged(spec, arrangement);
            return spec;
        }
    }
    for (const auto& [key, usual] : arranged(spec, Arrangement::Rows))
        if (!places.contains(key))
            places.emplace(key, roomAmong(places));
    return spec;
}

RuleSpec withLeverCount(const RuleSpec& spec, int count) {
    RuleSpec changed = withLinks(spec);
    while (std::ssize(changed.levers()) > count)
        changed = withoutLever(changed, leverKey(changed.levers().back()));
    while (std::ssize(changed.levers()) < count)
        std::get<Links>(changed.pattern)[unusedLever(changed)] = {};
    return withPlacesForAll(std::move(changed), spec);
}

RuleSpec withWire(RuleSpec spec, int key, int tile, int amount) {
    spec = withLinks(std::move(spec));
    auto& links = std::get<Links>(spec.pattern);
    const int present = spec.amounts.contains({key, tile}) ? spec.amounts[{key, tile}] : 1;
    if (std::erase(links[key], tile) == 0 || (present - amount) % spec.colors != 0)
        links[key].push_back(tile);
    spec.amounts[{key, tile}] = amount;
    if (links[key].empty() && !isLeverKey(key))
        links.erase(key);
    return spec;
}

RuleSpec withDraggedWire(const Rules& rules, int from, int to, int amount) {
    const bool isFirst =
        rules.isTile(from) && !rules.isLocked(from) && from != to && rules.reach(from).empty();
    return withWire(isFirst ? withWire(rules.spec(), from, from, 1) : rules.spec(),
                    rules.keyOf(from), to, amount);
}

Result<Puzzle> asFree(const Puzzle& puzzle) {
    return freed(puzzle, [](RuleSpec&, const Movement&) {});
}

Result<Puzzle> withLampAt(const Puzzle& puzzle, Spot spot) {
    return freed(puzzle, [&](RuleSpec& spec, const Movement&) {
        const int lamp = spec.size.area();
        spec = moved(spec, {lamp + 1, 1}, stay);
        put(spec, lamp, placeOf(puzzle.rules, spot));
    });
}

Result<Puzzle> withLeverAt(const Puzzle& puzzle, Spot spot) {
    if (std::ssize(puzzle.rules.levers()) == limits::levers)
        return Error(Fault::TooManyLevers, limits::levers);
    return freed(puzzle, [&](RuleSpec& spec, const Movement&) {
        const int key = unusedLever(spec);
        std::get<Links>(spec.pattern)[key] = {};
        put(spec, key, placeOf(puzzle.rules, spot));
    });
}

Result<Puzzle> withMoved(const Puzzle& puzzle, int position, Spot spot) {
    return freed(puzzle, [&](RuleSpec& spec, const Movement& move) {
        put(spec, puzzle.rules.isLever(position) ? puzzle.rules.keyOf(position) : *move(position),
            placeOf(puzzle.rules, spot));
    });
}

Result<Puzzle> withRemoved(const Puzzle& puzzle, int position) {
    const Rules& rules = puzzle.rules;
    if (rules.isLever(position))
        return carriedOver(puzzle, withoutLever(rules.spec(), rules.keyOf(position)), stay);
    if (!rules.isFree() || rules.tileCount() == 1)
        return carriedOver(puzzle, withHoleToggled(rules.spec(), position), stay);
    const Movement closeUp = [position](int tile) {
        return tile == position ? std::nullopt : std::optional(tile - (tile > position ? 1 : 0));
    };
    return carriedOver(puzzle, moved(rules.spec(), {rules.spec().size.area() - 1, 1}, closeUp),
                       closeUp);
}

} // namespace lightsout
