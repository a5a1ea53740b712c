#pragma once

// Numbers, boards and texts as bits, five to a digit.

#include "core/board/board.h"

namespace lightsout {

/// The number of bits needed to store one of `count` values.
int bitsFor(int count);

class BitWriter {
public:
    const std::vector<int>& digits() const { return digits_; }

    void bits(int value, int count);
    void flag(bool value) { bits(value ? 1 : 0, 1); }
    /// Writes a number three bits at a time, lowest first, each group followed by a "more" bit.
    void number(std::size_t value);
    void size(Size size);
    void tiles(const Board& board, int colors);
    void text(const std::string& text);

private:
    std::vector<int> digits_;
    std::size_t written_ = 0;
};

/// Reads what a BitWriter wrote. After a fault it gives zeros, so one check at the end will do.
class BitReader {
public:
    explicit BitReader(const std::vector<int>& digits) : digits_(digits) {}

    bool failed() const { return failed_; }
    /// Whether more is left than the zeros that fill up the last digit.
    bool hasMore() const { return left() >= 5; }
    /// Marks the reader as failed unless the condition holds. False once anything has failed.
    bool expect(bool condition);

    int bits(int count);
    bool flag() { return bits(1) == 1; }
    int number(int most);
    Size size(int most);
    Board tiles(Size size, int colors);
    std::string text(int mostBytes);

private:
    long long left() const { return 5 * std::ssize(digits_) - read_; }

    const std::vector<int>& digits_;
    long long read_ = 0;
    bool failed_ = false;
};

} // namespace lightsout
