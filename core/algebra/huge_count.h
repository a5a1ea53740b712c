#pragma once

#include <array>
#include <string>

namespace lightsout {

/// An exact product of numbers up to 10, such as a count of solutions.
class HugeCount {
public:
    /// Multiplies the count by factor^exponent. A negative exponent divides.
    void multiply(int factor, int exponent = 1);

    /// The count as a double, or infinity if it is too large for one.
    double approximate() const;
    double log10() const;
    bool isOne() const { return *this == HugeCount(); }
    std::string decimal() const;
    bool operator==(const HugeCount&) const = default;

private:
    static constexpr std::array primes{2, 3, 5, 7};
    std::array<int, primes.size()> exponents_{};
};

} // namespace lightsout
