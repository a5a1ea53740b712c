#include "core/board/rules.h"

#include "core/board/limits.h"

#include <algorithm>

namespace lightsout {
namespace {

void sortDistinct(std::vector<int>& tiles) {
    std::ranges::sort(tiles);
    tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
}

/// The classic rules, though perhaps wrapped.
bool isTwoColorPlus(const RuleSpec& spec) {
    const auto& [size, colors, pattern, wrap, shape, locked] = spec;
    return colors == 2 && pattern == plusPattern() && !shape && !locked;
}

int longestSide(const RuleSpec& spec) {
    if (!isTwoColorPlus(spec))
        return limits::side;
    return spec.wrap.any() ? limits::wrappedSide : limits::classicSide;
}

std::optional<Error> checkShape(const Board& shape, Size size) {
    if (shape.size() != size)
        return Error(Fault::CannotResize, shape.size().text(), size.text());
    if (shape.highest() > 1)
        return Error(Fault::BadShape, shape.text());
    if (shape.isBlank())
        return Error(Fault::OnlyHoles);
    return std::nullopt;
}

/// Also drops locks on holes, so that equal rules compare equal.
std::optional<Error> checkLocks(RuleSpec& spec) {
    if (!spec.locked)
        return std::nullopt;
    Board& locked = *spec.locked;
    if (locked.size() != spec.size)
        return Error(Fault::LocksTiedToSize, locked.size().text(), spec.size.text());
    if (locked.highest() > 1)
        return Error(Fault::BadLocks, locked.text());
    if (spec.shape)
        for (const int position : locked.nonZeroTiles())
            locked.set(position, (*spec.shape)[position]);
    if (locked.isBlank())
        spec.locked.reset();
    return std::nullopt;
}

std::optional<Error> checkStencil(const Board& cells) {
    const Size size = cells.size();
    if (cells.highest() > 1)
        return Error(Fault::BadPattern, cells.text());
    if (size.width % 2 == 0 || size.height % 2 == 0)
        return Error(Fault::EvenStencil, size.text());
    if (std::max(size.width, size.height) > limits::stencilSide)
        return Error(Fault::StencilTooLarge, size.text(), limits::stencilSide);
    return std::nullopt;
}

std::optional<Error> checkLinks(const Links& links, const RuleSpec& spec) {
    std::size_t count = 0;
    for (const auto& [pressed, reached] : links) {
        count += reached.size();
        std::vector<int> named = reached;
        named.push_back(pressed);
        for (const int position : named) {
            if (position < 0 || position >= spec.size.area())
                return Error(Fault::LinkOutside, position + 1LL, spec.size.area());
            if (spec.shape && (*spec.shape)[position] == 0)
                return Error(Fault::LinkToHole, position + 1);
        }
    }
    if (count > limits::links)
        return Error(Fault::TooManyLinks, limits::links);
    return std::nullopt;
}

/// Also puts it in one form, so that equal rules compare equal.
std::optional<Error> checkPattern(RuleSpec& spec) {
    return match(
        spec.pattern, [](const Stencil& stencil) { return checkStencil(stencil.cells); },
        [&](Lines) {
            spec.wrap = {};
            return std::optional<Error>();
        },
        [&](Links& links) {
            spec.wrap = {};
            for (auto& [pressed, reached] : links)
                sortDistinct(reached);
            return checkLinks(links, spec);
        });
}

void addStencilReach(const RuleSpec& spec, const Board& cells, int tile, std::vector<int>& tiles) {
    const int left = spec.size.columnOf(tile) - cells.size().width / 2;
    const int top = spec.size.rowOf(tile) - cells.size().height / 2;
    for (int y = 0; y < cells.size().height; ++y) {
        for (int x = 0; x < cells.size().width; ++x) {
            if (cells.at(x, y) == 0)
                continue;
            int column = left + x;
            int row = top + y;
            if (!spec.size.contains(column, row)) {
                column = spec.wrap.x ? modulo(column, spec.size.width) : column;
                row = spec.wrap.y ? modulo(row, spec.size.height) : row;
            }
            if (spec.size.contains(column, row))
                tiles.push_back(spec.size.tileAt(column, row));
        }
    }
}

void addLineReach(Size size, int tile, std::vector<int>& tiles) {
    for (int column = 0; column < size.width; ++column)
        tiles.push_back(size.tileAt(column, size.rowOf(tile)));
    for (int row = 0; row < size.height; ++row)
        tiles.push_back(size.tileAt(size.columnOf(tile), row));
}

} // namespace

Rules::Rules() : Rules(RuleSpec{}) {}

Rules::Rules(RuleSpec spec) : spec_(std::make_shared<const RuleSpec>(std::move(spec))) {}

Result<Rules> Rules::make(RuleSpec spec) {
    if (spec.size.width < 1 || spec.size.height < 1)
        return Error(Fault::BadSize, spec.size.text());
    if (spec.colors < limits::fewestColors || spec.colors > limits::mostColors)
        return Error(Fault::BadColors, spec.colors);
    if (spec.shape) {
        if (auto error = checkShape(*spec.shape, spec.size))
            return *error;
        if (spec.shape->sum() == spec.shape->area())
            spec.shape.reset();
    }
    if (auto error = checkLocks(spec))
        return *error;
    if (std::max(spec.size.width, spec.size.height) > longestSide(spec))
        return Error(Fault::BoardTooLarge, spec.size.text(), longestSide(spec));

    if (auto error = checkPattern(spec))
        return *error;

    Rules rules(std::move(spec));
    for (int tile = 0; tile < rules.area(); ++tile)
        if (!rules.reach(tile).empty())
            return rules;
    const bool allLocked = rules.hasLocks() && rules.pressableCount() == 0;
    return Error(allLocked ? Fault::AllLocked : Fault::NothingChanges);
}

bool Rules::canPress(int position) const {
    return !isLocked(position) && match(
                                      pattern(), [&](const Stencil&) { return isTile(position); },
                                      [&](Lines) { return isTile(position); },
                                      [&](const Links& links) { return links.contains(position); });
}

int Rules::pressableCount() const {
    if (hasLocks())
        return static_cast<int>(pressableTiles().size());
    return match(
        pattern(), [&](const Stencil&) { return tileCount(); }, [&](Lines) { return tileCount(); },
        [](const Links& links) { return static_cast<int>(links.size()); });
}

std::vector<int> Rules::tiles() const {
    return filled(1).nonZeroTiles();
}

std::vector<int> Rules::pressableTiles() const {
    std::vector<int> tiles;
    for (int position = 0; position < area(); ++position)
        if (canPress(position))
            tiles.push_back(position);
    return tiles;
}

bool Rules::isClassic() const {
    return isTwoColorPlus(spec()) && !wrap().any();
}

bool Rules::isTiedToSize() const {
    const auto& [size, colors, pattern, wrap, shape, locked] = spec();
    return shape || locked ||
           match(
               pattern, [](const Stencil&) { return false; }, [](Lines) { return false; },
               [](const Links&) { return true; });
}

bool Rules::isSymmetric() const {
    const auto& [size, colors, pattern, wrap, shape, locked] = spec();
    const auto survivesHalfTurn = [](const Stencil& stencil) {
        const auto cells = stencil.cells.values();
        return std::equal(cells.begin(), cells.end(), cells.rbegin());
    };
    return !locked && match(
                          pattern, survivesHalfTurn, [](Lines) { return true; },
                          [](const Links&) { return false; });
}

bool Rules::fitsWindow() const {
    return std::max(size().width, size().height) <= limits::side;
}

std::vector<int> Rules::reach(int tile) const {
    std::vector<int> tiles;
    reach(tile, tiles);
    return tiles;
}

void Rules::reach(int tile, std::vector<int>& tiles) const {
    tiles.clear();
    if (!canPress(tile))
        return;
    match(
        pattern(),
        [&](const Stencil& stencil) { addStencilReach(spec(), stencil.cells, tile, tiles); },
        [&](Lines) { addLineReach(size(), tile, tiles); },
        [&](const Links& links) { tiles = links.at(tile); });
    std::erase_if(tiles, [this](int position) { return !isTile(position); });
    sortDistinct(tiles);
}

void Rules::press(Board& board, int tile, int times) const {
    for (const int reached : reach(tile))
        board.set(reached, modulo(board[reached] + times, colors()));
}

Board Rules::afterPresses(Board board, const Board& presses) const {
    for (const int tile : presses.nonZeroTiles())
        press(board, tile, presses[tile]);
    return board;
}

Board Rules::filled(int value) const {
    Board board(size(), value);
    if (spec_->shape)
        for (int position = 0; position < area(); ++position)
            board.set(position, isTile(position) ? value : 0);
    return board;
}

std::optional<Error> Rules::check(const Board& board) const {
    if (board.size() != size())
        return Error(Fault::SizesDisagree, board.size().text(), size().text());
    if (!spec_->shape && board.highest() < colors())
        return std::nullopt;
    for (int position = 0; position < area(); ++position) {
        const int row = size().rowOf(position) + 1;
        const int column = size().columnOf(position) + 1;
        if (board[position] >= colors())
            return Error(Fault::ValueTooHigh, board[position], row, column, colors());
        if (board[position] != 0 && !isTile(position))
            return Error(Fault::ValueInHole, row, column);
    }
    return std::nullopt;
}

} // namespace lightsout
