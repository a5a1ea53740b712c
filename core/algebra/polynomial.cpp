#include "core/algebra/polynomial.h"

#include <algorithm>
#include <bit>

namespace lightsout {

Polynomial Polynomial::one() {
    Polynomial one;
    one.words_ = {1};
    return one;
}

int Polynomial::degree() const {
    return isZero() ? -1
                    : static_cast<int>(words_.size()) * 64 - 1 - std::countl_zero(words_.back());
}

void Polynomial::add(const Polynomial& other, int power) {
    const std::size_t offset = power / 64;
    const int shift = power % 64;
    const std::size_t count = other.words_.size();
    words_.resize(std::max(words_.size(), offset + count + 1));
    for (std::size_t index = 0; index < count; ++index)
        words_[offset + index] ^= other.words_[index] << shift;
    if (shift != 0)
        for (std::size_t index = 0; index < count; ++index)
            words_[offset + index + 1] ^= other.words_[index] >> (64 - shift);
    while (!words_.empty() && words_.back() == 0)
        words_.pop_back();
}

Polynomial Polynomial::times(const Polynomial& other) const {
    Polynomial product;
    for (int power = degree(); power >= 0; --power)
        if (has(power))
            product.add(other, power);
    return product;
}

Polynomial Polynomial::divide(const Polynomial& divisor) {
    const Polynomial unit = one();
    Polynomial quotient;
    while (degree() >= divisor.degree()) {
        const int power = degree() - divisor.degree();
        quotient.add(unit, power);
        add(divisor, power);
    }
    return quotient;
}

Bezout extendedGcd(Polynomial a, Polynomial m) {
    Bezout last{std::move(a), Polynomial::one()};
    Bezout next{std::move(m), {}};
    while (!next.divisor.isZero()) {
        last.factor.add(last.divisor.divide(next.divisor).times(next.factor));
        std::swap(last, next);
    }
    return last;
}

} // namespace lightsout
