#include "core/solver/classic_system.h"

#include "core/algebra/polynomial.h"
#include "core/algebra/rows.h"

#include <bit>
#include <cstring>

namespace lightsout {
namespace {

constexpr bool bytesAscend = std::endian::native == std::endian::little;

/// Adds one row of a board to `bits`. A multiplication gathers the low bits of eight bytes.
void addPacked(std::span<const std::uint8_t> values, BitRow& bits) {
    const std::span<std::uint64_t> words = bits.words();
    std::size_t index = 0;
    for (; bytesAscend && index + 8 <= values.size(); index += 8) {
        std::uint64_t bytes = 0;
        std::memcpy(&bytes, &values[index], 8);
        words[index / 64] ^= (bytes * 0x0102040810204080 >> 56) << (index % 64);
    }
    for (; index < values.size(); ++index)
        words[index / 64] ^= std::uint64_t{values[index]} << (index % 64);
}

void unpack(const BitRow& bits, std::span<std::uint8_t> values) {
    std::size_t index = 0;
    for (; bytesAscend && index + 8 <= values.size(); index += 8) {
        const std::uint64_t eight = bits.words()[index / 64] >> (index % 64) & 0xff;
        const std::uint64_t oneEach = eight * 0x0101010101010101 & 0x8040201008040201;
        const std::uint64_t bytes = (oneEach + 0x7f7f7f7f7f7f7f7f) >> 7 & 0x0101010101010101;
        std::memcpy(&values[index], &bytes, 8);
    }
    for (; index < values.size(); ++index)
        values[index] = bits[static_cast<int>(index)];
}

/// Adds u times `row` to `sum`: the left and right neighbours of each of its presses.
void addNeighbours(const BitRow& row, BitRow& sum) {
    const std::span<const std::uint64_t> from = row.words();
    const std::span<std::uint64_t> to = sum.words();
    for (std::size_t index = 0; index < from.size(); ++index) {
        const std::uint64_t before = index > 0 ? from[index - 1] >> 63 : 0;
        const std::uint64_t after = index + 1 < from.size() ? from[index + 1] << 63 : 0;
        to[index] ^= (from[index] << 1 | before) ^ (from[index] >> 1 | after);
    }
    to.back() &= ~std::uint64_t{0} >> (63 - (row.size() - 1) % 64);
}

/// p(0), p(1), ... taken at u, or at u + 1.
class Recurrence {
public:
    explicit Recurrence(bool plusOne) : plusOne_(plusOne) {}

    const Polynomial& value() const { return value_; }
    Recurrence& advance(int steps = 1) {
        for (; steps > 0; --steps) {
            previous_.add(value_, 1);
            if (plusOne_)
                previous_.add(value_);
            std::swap(previous_, value_);
        }
        return *this;
    }

private:
    bool plusOne_;
    Polynomial previous_;
    Polynomial value_ = Polynomial::one();
};

Polynomial polynomialOf(const BitRow& row) {
    Polynomial sum;
    Recurrence tile(false);
    for (int column = 0; column < row.size(); ++column, tile.advance())
        if (row[column] != 0)
            sum.add(tile.value());
    return sum;
}

/// The row that a polynomial stands for, by Horner's rule, which also reduces modulo p(W).
BitRow rowOf(const Polynomial& polynomial, int width) {
    BitRow row(width);
    BitRow next(width);
    for (int power = polynomial.degree(); power >= 0; --power) {
        next.scale(0);
        next.set(0, polynomial.has(power) ? 1 : 0);
        addNeighbours(row, next);
        std::swap(row, next);
    }
    return row;
}

class ClassicSystem : public Factorization {
public:
    explicit ClassicSystem(Size size) : size_(size) {
        Polynomial modulus = Recurrence(false).advance(size.width).value();
        inverse_ = extendedGcd(Recurrence(true).advance(size.height).value(), modulus);
        firstQuiet_ = modulus.divide(inverse_.divisor);
    }

    std::optional<Board> solve(const Board& change) const override {
        Polynomial rest = bottomRowAfterChase(change);
        const Polynomial quotient = rest.divide(inverse_.divisor);
        if (!rest.isZero())
            return std::nullopt;
        return pressesFrom(quotient.times(inverse_.factor), &change);
    }

    Board leftover(const Board& change) const override {
        Polynomial rest = bottomRowAfterChase(change);
        rest.divide(inverse_.divisor);
        Board board(size_);
        unpack(rowOf(rest, size_.width), board.values().last(size_.width));
        return board;
    }

    std::vector<int> kernelOrders() const override {
        return std::vector<int>(inverse_.divisor.degree(), 2);
    }

    Board kernelVector(int index) const override {
        Polynomial top;
        top.add(firstQuiet_, index);
        return pressesFrom(top, nullptr);
    }

    Board kernelSum(const std::vector<int>& times, int /*modulus*/) const override {
        Polynomial top;
        for (int index = 0; index < std::ssize(times); ++index)
            if (times[index] != 0)
                top.add(firstQuiet_, index);
        return pressesFrom(top, nullptr);
    }

private:
    /// Chases down from a top row, and returns the presses that a row below the board would need.
    BitRow chase(BitRow row, const Board* change, Board* presses) const {
        BitRow other(size_.width); // the row above, which becomes the row below
        for (int first = 0; first < size_.area(); first += size_.width) {
            if (presses)
                unpack(row, presses->values().subspan(first, size_.width));
            if (change)
                addPacked(change->values().subspan(first, size_.width), other);
            other.add(row);
            addNeighbours(row, other);
            std::swap(row, other);
        }
        return row;
    }

    Polynomial bottomRowAfterChase(const Board& change) const {
        return polynomialOf(chase(BitRow(size_.width), &change, nullptr));
    }

    Board pressesFrom(const Polynomial& top, const Board* change) const {
        Board presses(size_);
        chase(rowOf(top, size_.width), change, &presses);
        return presses;
    }

    Size size_;
    Bezout inverse_;
    Polynomial firstQuiet_;
};

} // namespace

std::unique_ptr<Factorization> factorizeClassic(Size size) {
    return std::make_unique<ClassicSystem>(size);
}

} // namespace lightsout
