#include "core/formats/row_text.h"

namespace lightsout {

std::vector<std::string> rowsOf(const Rules& rules, const Board& board) {
    std::vector<std::string> rows;
    for (int tile = 0; const int length : rules.layout().rowLengths()) {
        std::string& row = rows.emplace_back(length, '0');
        for (char& digit : row)
            digit = static_cast<char>('0' + board[tile++]);
    }
    return rows;
}

std::string rowsText(const Rules& rules, const Board& board) {
    std::string text;
    for (const std::string& row : rowsOf(rules, board))
        text += (text.empty() ? "" : "/") + row;
    return text;
}

std::optional<WrittenRows> parseRows(std::string_view text) {
    if (std::optional<Board> even = Board::fromRows(text))
        return WrittenRows{std::move(*even)};
    std::vector<int> lengths{0};
    std::string digits;
    for (const char symbol : text) {
        if (symbol == '/') {
            lengths.push_back(0);
        } else {
            ++lengths.back();
            digits += symbol;
        }
    }
    std::optional<Board> tiles = Board::fromRows(digits);
    const std::optional<Grid> grid = tiles ? gridWithRows(lengths) : std::nullopt;
    return grid ? std::optional(WrittenRows{std::move(*tiles), grid}) : std::nullopt;
}

std::optional<Size> sizeOnGrid(Grid grid, Size tiles) {
    if (grid == Grid::Square)
        return tiles;
    const std::optional<int> side =
        tiles.height == 1 ? kindOf(grid).sideWith(tiles.width) : std::nullopt;
    return side ? std::optional(Size{*side, *side}) : std::nullopt;
}

} // namespace lightsout
