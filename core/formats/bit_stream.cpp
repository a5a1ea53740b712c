#include "core/formats/bit_stream.h"

#include <QString>

#include <bit>

namespace lightsout {

int bitsFor(int count) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(count - 1)));
}

void BitWriter::bits(int value, int count) {
    for (; count > 0; --count, ++written_) {
        if (written_ % 5 == 0)
            digits_.push_back(0);
        digits_.back() |= (value >> (count - 1) & 1) << (4 - written_ % 5);
    }
}

void BitWriter::number(std::size_t value) {
    bits(static_cast<int>(value % 8 * 2 + (value >= 8 ? 1 : 0)), 4);
    if (value >= 8)
        number(value / 8);
}

void BitWriter::size(Size size) {
    number(size.width);
    number(size.height);
}

void BitWriter::tiles(const Board& board, int colors) {
    for (const int value : board.values())
        bits(value, bitsFor(colors));
}

void BitWriter::text(const std::string& text) {
    number(text.size());
    for (const char byte : text)
        bits(static_cast<unsigned char>(byte), 8);
}

bool BitReader::expect(bool condition) {
    failed_ |= !condition;
    return !failed_;
}

int BitReader::bits(int count) {
    int value = 0;
    for (; count > 0 && expect(left() > 0); --count, ++read_)
        value = value * 2 + (digits_[read_ / 5] >> (4 - read_ % 5) & 1);
    return value;
}

int BitReader::number(int most) {
    int value = 0;
    for (int shift = 0, group = 1; group % 2 == 1 && expect(shift < 24); shift += 3) {
        group = bits(4);
        value += group / 2 << shift;
    }
    return expect(value <= most) ? value : 0;
}

Size BitReader::size(int most) {
    const int width = number(most);
    return {width, number(most)};
}

Board BitReader::tiles(Size size, int colors) {
    if (!expect(left() >= 1LL * size.area() * bitsFor(colors)))
        return {};
    Board board(size);
    for (std::uint8_t& value : board.values())
        value = bits(bitsFor(colors));
    return board;
}

std::string BitReader::text(int mostBytes) {
    std::string text(number(mostBytes), ' ');
    for (char& byte : text)
        byte = static_cast<char>(bits(8));
    return QString::fromStdString(text).toStdString(); // mends bytes that are not UTF-8
}

} // namespace lightsout
