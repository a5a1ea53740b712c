#include "core/game/drawing.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace lightsout {
namespace {

/// Where each position goes, or nothing if it falls off the board.
using Movement = std::function<std::optional<int>(int)>;

Board moved(const Board& board, Board onto, const Movement& move) {
    for (int tile = 0; tile < board.area(); ++tile)
        if (const std::optional<int> place = move(tile))
            onto.set(*place, board[tile]);
    return onto;
}

Links moved(const Links& links, const Movement& move) {
    Links kept;
    for (const auto& [pressed, reached] : links) {
        if (!move(pressed))
            continue;
        std::vector<int>& tiles = kept[*move(pressed)];
        for (const int tile : reached)
            if (const std::optional<int> place = move(tile))
                tiles.push_back(*place);
    }
    return kept;
}

RuleSpec moved(RuleSpec spec, Size newSize, const Movement& move) {
    auto& [size, colors, pattern, wrap, shape, locked, grid, amounts, moves, appearance] = spec;
    size = newSize;
    if (shape)
        shape = moved(*shape, Board(size, 1), move);
    if (locked)
        locked = moved(*locked, Board(size), move);
    match(
        pattern, [](const Stencil&) {}, [](Lines) {},
        [&](Links& links) { links = moved(links, move); });
    return spec;
}

Movement keepPlaces(Size from, Size to) {
    return [=](int tile) {
        const int column = from.columnOf(tile);
        const int row = from.rowOf(tile);
        return to.contains(column, row) ? std::optional(to.tileAt(column, row)) : std::nullopt;
    };
}

Movement quarterTurn(Size from) {
    return [=](int tile) {
        return from.columnOf(tile) * from.height + from.height - 1 - from.rowOf(tile);
    };
}

Board turned(const Board& board) {
    return moved(board, Board({board.size().height, board.size().width}),
                 quarterTurn(board.size()));
}

} // namespace

std::vector<int> lineBetween(Size size, int from, int to) {
    const int right = size.columnOf(to) - size.columnOf(from);
    const int down = size.rowOf(to) - size.rowOf(from);
    const int steps = std::max(std::abs(right), std::abs(down));
    std::vector<int> tiles{from};
    for (int step = 1; step <= steps; ++step) {
        const auto part = [&](int whole) {
            return static_cast<int>(std::lround(1.0 * whole * step / steps));
        };
        tiles.push_back(from + size.tileAt(part(right), part(down)));
    }
    return tiles;
}

std::vector<int> rectangleBetween(Size size, int corner, int opposite) {
    std::vector<int> tiles;
    for (const int between : {size.tileAt(size.columnOf(corner), size.rowOf(opposite)),
                              size.tileAt(size.columnOf(opposite), size.rowOf(corner))})
        for (const int end : {corner, opposite})
            std::ranges::copy(lineBetween(size, between, end), std::back_inserter(tiles));
    return tiles;
}

std::vector<int> patchAround(const Rules& rules, const Board& board, int tile) {
    std::vector<int> patch{tile};
    std::vector<char> seen(board.area());
    seen[tile] = true;
    for (std::size_t index = 0; index < patch.size(); ++index) {
        for (const int next : rules.layout().neighbours(patch[index])) {
            if (!seen[next] && rules.isTile(next) && board[next] == board[tile]) {
                seen[next] = true;
                patch.push_back(next);
            }
        }
    }
    return patch;
}

Board painted(const Rules& rules, Board board, const std::vector<int>& tiles, int value,
              Mirror mirror) {
    const Size size = rules.grid();
    for (const int tile : tiles) {
        const int column = size.columnOf(tile);
        const int row = size.rowOf(tile);
        for (const int x : {column, mirror.leftRight ? size.width - 1 - column : column})
            for (const int y : {row, mirror.topBottom ? size.height - 1 - row : row})
                if (rules.isTile(size.tileAt(x, y)))
                    board.set(x, y, value);
    }
    return board;
}

Board inverted(const Rules& rules, const Board& board) {
    return difference(board, rules.allOn(), rules.colors());
}

Board withValuesSwapped(const Rules& rules, Board board, int first, int second) {
    for (const int tile : rules.tiles())
        if (board[tile] == first || board[tile] == second)
            board.set(tile, first + second - board[tile]);
    return board;
}

Board shifted(const Rules& rules, const Board& board, int right, int down) {
    const Size size = rules.grid();
    const Board result = moved(board, board, [&](int tile) {
        return size.tileAt(modulo(size.columnOf(tile) + right, size.width),
                           modulo(size.rowOf(tile) + down, size.height));
    });
    return fitted(result, rules.colors(), rules);
}

Puzzle rotated(const Puzzle& puzzle) {
    const Size size = puzzle.rules.grid();
    RuleSpec spec = moved(puzzle.rules.spec(), {size.height, size.width}, quarterTurn(size));
    std::swap(spec.wrap.x, spec.wrap.y);
    match(
        spec.pattern, [](Stencil& stencil) { stencil.cells = turned(stencil.cells); }, [](Lines) {},
        [](const Links&) {});
    return {*Rules::make(std::move(spec)), turned(puzzle.start), turned(puzzle.target),
            puzzle.picture, puzzle.caption};
}

RuleSpec resized(const RuleSpec& spec, Size size) {
    return moved(spec, size, keepPlaces(spec.size, size));
}

Board fitted(const Board& board, int colors, const Rules& rules) {
    Board result = moved(board, rules.blank(), keepPlaces(board.size(), rules.size()));
    const int top = rules.colors() - 1;
    for (const int tile : result.nonZeroTiles())
        result.set(tile, !rules.isTile(tile)          ? 0
                         : result[tile] == colors - 1 ? top
                                                      : std::min(result[tile], top));
    return result;
}

Puzzle underRules(Puzzle puzzle, const Rules& rules) {
    const int colors = puzzle.rules.colors();
    puzzle.target = puzzle.target == puzzle.rules.allOn() ? rules.allOn()
                                                          : fitted(puzzle.target, colors, rules);
    puzzle.start = fitted(puzzle.start, colors, rules);
    puzzle.rules = rules;
    return puzzle;
}

} // namespace lightsout
