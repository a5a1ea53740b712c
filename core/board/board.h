#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lightsout {

/// Columns by rows. A tile is named by its position in reading order, from 0.
struct Size {
    int width = 0;
    int height = 0;

    int area() const { return width * height; }
    int tileAt(int column, int row) const { return row * width + column; }
    int columnOf(int tile) const { return tile % width; }
    int rowOf(int tile) const { return tile / width; }
    bool contains(int column, int row) const {
        return column >= 0 && column < width && row >= 0 && row < height;
    }
    std::string text() const;
    bool operator==(const Size&) const = default;
};

/// A small number for every tile: its value, how often to press it, or its weight in a sum.
class Board {
public:
    Board() = default;
    explicit Board(Size size, int value = 0) : size_(size), values_(size.area(), value) {}
    Board(Size size, std::vector<std::uint8_t> values);

    /// Reads a board such as "110/011". Nullopt if the rows are uneven or not all digits.
    static std::optional<Board> fromRows(std::string_view rows);
    std::string rowText(int row) const;
    std::string text() const;

    Size size() const { return size_; }
    int area() const { return size_.area(); }
    int operator[](int tile) const { return values_[tile]; }
    int at(int column, int row) const { return values_[size_.tileAt(column, row)]; }
    void set(int tile, int value) { values_[tile] = value; }
    void set(int column, int row, int value) { set(size_.tileAt(column, row), value); }
    std::span<const std::uint8_t> values() const { return values_; }
    std::span<std::uint8_t> values() { return values_; }

    int sum() const;
    int highest() const;
    bool isBlank() const { return highest() == 0; }
    std::vector<int> nonZeroTiles() const;
    bool operator==(const Board&) const = default;

private:
    Size size_;
    std::vector<std::uint8_t> values_;
};

/// The remainder that is never negative.
constexpr int modulo(int value, int modulus) {
    return (value % modulus + modulus) % modulus;
}

/// What must be added to each tile of `from` to make `to`.
Board difference(const Board& from, const Board& to, int colors);
Board added(const Board& first, const Board& second, int colors);
int weightedSum(const Board& weights, const Board& board, int colors);

} // namespace lightsout
