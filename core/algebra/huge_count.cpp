#include "core/algebra/huge_count.h"

#include <cmath>
#include <cstdint>
#include <vector>

namespace lightsout {

void HugeCount::multiply(int factor, int exponent) {
    for (std::size_t index = 0; index < primes.size(); ++index)
        for (; factor % primes[index] == 0; factor /= primes[index])
            exponents_[index] += exponent;
}

double HugeCount::approximate() const {
    // Plain multiplication rounds alike everywhere, which pow does not; seeds depend on that.
    double product = 1;
    for (std::size_t index = 0; index < primes.size(); ++index)
        for (int time = 0; time < exponents_[index]; ++time)
            product *= primes[index];
    return product;
}

double HugeCount::log10() const {
    double sum = 0;
    for (std::size_t index = 0; index < primes.size(); ++index)
        sum += exponents_[index] * std::log10(primes[index]);
    return sum;
}

std::string HugeCount::decimal() const {
    constexpr std::uint64_t base = 1'000'000'000;
    std::vector<std::uint64_t> limbs{1}; // lowest first
    for (std::size_t index = 0; index < primes.size(); ++index) {
        for (int time = 0; time < exponents_[index]; ++time) {
            std::uint64_t carry = 0;
            for (std::uint64_t& limb : limbs) {
                carry += limb * primes[index];
                limb = carry % base;
                carry /= base;
            }
            if (carry != 0)
                limbs.push_back(carry);
        }
    }
    std::string digits = std::to_string(limbs.back());
    for (auto limb = limbs.rbegin() + 1; limb != limbs.rend(); ++limb)
        digits += std::to_string(*limb + base).substr(1);
    return digits;
}

} // namespace lightsout
