#pragma once

#include <cstdint>
#include <vector>

namespace lightsout {

/// A polynomial over GF(2), with 64 coefficients to a word.
class Polynomial {
public:
    static Polynomial one();

    /// The highest power of x, or -1 for the zero polynomial.
    int degree() const;
    bool isZero() const { return words_.empty(); }
    bool has(int power) const { return (words_[power / 64] >> (power % 64) & 1) != 0; }

    /// Adds `other` times x to the given power.
    void add(const Polynomial& other, int power = 0);
    Polynomial times(const Polynomial& other) const;
    /// Divides by `divisor`: returns the quotient, and keeps the remainder.
    Polynomial divide(const Polynomial& divisor);

private:
    std::vector<std::uint64_t> words_; // the last word is never zero
};

/// The greatest common divisor of a and m, with a factor such that factor * a = divisor modulo m.
struct Bezout {
    Polynomial divisor;
    Polynomial factor;
};
Bezout extendedGcd(Polynomial a, Polynomial m);

} // namespace lightsout
