#include "core/edit/rule_edits.h"

#include <algorithm>

namespace lightsout {
namespace {

Board centredOn(Size size, const Board& cells) {
    Board grid(size);
    for (const int cell : cells.nonZeroTiles())
        grid.set(cells.size().columnOf(cell) + (size.width - cells.size().width) / 2,
                 cells.size().rowOf(cell) + (size.height - cells.size().height) / 2, 1);
    return grid;
}

/// Trims a stencil to the smallest square, so that a plus drawn by hand equals the plus.
Board trimmed(const Board& grid) {
    const int middle = grid.size().width / 2;
    int radius = 0;
    for (const int cell : grid.nonZeroTiles())
        radius = std::max({radius, std::abs(grid.size().columnOf(cell) - middle),
                           std::abs(grid.size().rowOf(cell) - middle)});
    return centredOn({2 * radius + 1, 2 * radius + 1}, grid);
}

} // namespace

Board stencilGrid(const Pattern& pattern, int side) {
    const Board& cells =
        std::get<Stencil>(std::holds_alternative<Stencil>(pattern) ? pattern : plusPattern()).cells;
    side = std::max({side, cells.size().width, cells.size().height});
    return centredOn({side, side}, cells);
}

RuleSpec withStencilCellToggled(RuleSpec spec, int side, int cell) {
    Board grid = stencilGrid(spec.pattern, side);
    grid.set(cell, 1 - grid[cell]);
    return withPattern(std::move(spec), Stencil{trimmed(grid)});
}

RuleSpec withHoleToggled(RuleSpec spec, int tile) {
    Board shape = spec.shape.value_or(Board(spec.tileSize(), 1));
    shape.set(tile, 1 - shape[tile]);
    spec.shape = shape.sum() == shape.area() ? std::nullopt : std::optional(shape);
    if (auto* links = std::get_if<Links>(&spec.pattern)) {
        links->erase(tile);
        for (auto& [pressed, reached] : *links)
            std::erase(reached, tile);
    }
    return spec;
}

RuleSpec withLockToggled(RuleSpec spec, int tile) {
    Board locked = spec.locked.value_or(Board(spec.tileSize()));
    locked.set(tile, 1 - locked[tile]);
    spec.locked = locked.isBlank() ? std::nullopt : std::optional(locked);
    return spec;
}

RuleSpec withoutLocks(RuleSpec spec) {
    spec.locked.reset();
    return spec;
}

RuleSpec withGrid(const RuleSpec& spec, Grid grid) {
    const int side = kindOf(grid).usualSide;
    return {.size = {side, side},
            .colors = spec.colors,
            .grid = grid,
            .moves = spec.moves,
            .appearance = {spec.appearance.faces}};
}

RuleSpec withPattern(RuleSpec spec, Pattern pattern) {
    spec.pattern = std::move(pattern);
    spec.amounts.clear();
    spec.appearance.places.clear();
    std::erase_if(spec.appearance.names, [](const auto& entry) { return isLeverKey(entry.first); });
    return spec;
}

RuleSpec withLinks(RuleSpec spec) {
    if (std::holds_alternative<Links>(spec.pattern))
        return spec;
    Links links;
    if (const Result<Rules> rules = Rules::make(withoutLocks(spec)))
        for (const int tile : rules->pressableTiles())
            links[tile] = rules->reach(tile);
    spec.pattern = std::move(links);
    spec.wrap = {};
    return spec;
}

RuleSpec withLinkToggled(RuleSpec spec, int pressed, int reached) {
    spec = withLinks(std::move(spec));
    std::vector<int>& tiles = std::get<Links>(spec.pattern)[pressed];
    if (std::erase(tiles, reached) == 0)
        tiles.insert(std::ranges::upper_bound(tiles, reached), reached);
    return spec;
}

RuleSpec withPressable(RuleSpec spec, int tile, bool pressable) {
    spec = withLinks(std::move(spec));
    auto& links = std::get<Links>(spec.pattern);
    if (pressable)
        links.try_emplace(tile, 1, tile);
    else
        links.erase(tile);
    return spec;
}

} // namespace lightsout
