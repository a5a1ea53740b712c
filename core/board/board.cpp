#include "core/board/board.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace lightsout {
namespace {

/// Combines two boards tile by tile. The operation's result must be below twice `colors`.
template <class Operation>
Board combined(const Board& first, const Board& second, int colors, Operation operation) {
    assert(first.size() == second.size());
    Board result(first.size());
    std::ranges::transform(first.values(), second.values(), result.values().begin(),
                           [=](std::uint8_t a, std::uint8_t b) {
                               const std::uint8_t value = operation(a, b);
                               return std::min<std::uint8_t>(value, value - colors);
                           });
    return result;
}

} // namespace

std::string Size::text() const {
    return std::to_string(width) + 'x' + std::to_string(height);
}

Board::Board(Size size, std::vector<std::uint8_t> values)
    : size_(size), values_(std::move(values)) {
    values_.resize(size.area());
}

std::optional<Board> Board::fromRows(std::string_view rows) {
    const std::size_t width = std::min(rows.find('/'), rows.size());
    if (width == 0 || (rows.size() + 1) % (width + 1) != 0)
        return std::nullopt;
    std::vector<std::uint8_t> values;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const char symbol = rows[index];
        const bool endsRow = index % (width + 1) == width;
        if (endsRow ? symbol != '/' : symbol < '0' || symbol > '9')
            return std::nullopt;
        if (!endsRow)
            values.push_back(symbol - '0');
    }
    const Size size{static_cast<int>(width), static_cast<int>(values.size() / width)};
    return Board(size, std::move(values));
}

std::string Board::rowText(int row) const {
    std::string digits(size_.width, '0');
    std::ranges::transform(values().subspan(size_.tileAt(0, row), size_.width), digits.begin(),
                           [](std::uint8_t value) { return static_cast<char>('0' + value); });
    return digits;
}

std::string Board::text() const {
    std::string rows;
    for (int row = 0; row < size_.height; ++row)
        rows += (row == 0 ? "" : "/") + rowText(row);
    return rows;
}

int Board::sum() const {
    return std::accumulate(values_.begin(), values_.end(), 0);
}

int Board::highest() const {
    std::uint8_t highest = 0;
    for (const std::uint8_t value : values_)
        highest = std::max(highest, value);
    return highest;
}

std::vector<int> Board::nonZeroTiles() const {
    std::vector<int> tiles;
    for (int tile = 0; tile < area(); ++tile)
        if (values_[tile] != 0)
            tiles.push_back(tile);
    return tiles;
}

Board difference(const Board& from, const Board& to, int colors) {
    return combined(from, to, colors, [=](int a, int b) { return b + colors - a; });
}

Board added(const Board& first, const Board& second, int colors) {
    return combined(first, second, colors, [](int a, int b) { return a + b; });
}

int weightedSum(const Board& weights, const Board& board, int colors) {
    return std::inner_product(weights.values().begin(), weights.values().end(),
                              board.values().begin(), 0LL) %
           colors;
}

} // namespace lightsout
