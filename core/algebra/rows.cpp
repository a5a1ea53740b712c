#include "core/algebra/rows.h"

#include "core/algebra/instructions.h"

#include <algorithm>
#include <bit>

namespace lightsout {

void BitRow::add(const BitRow& other, int factor) {
    if (factor % 2 == 0)
        return;
    withBestInstructions([to = words_.data(), from = other.words_.data(), count = words_.size()] {
        for (std::size_t index = 0; index < count; ++index)
            to[index] ^= from[index];
    });
}

void BitRow::scale(int factor) {
    if (factor % 2 == 0)
        std::ranges::fill(words_, 0);
}

int BitRow::sum() const {
    return withBestInstructions([this] {
        int ones = 0;
        for (const std::uint64_t word : words_)
            ones += std::popcount(word);
        return ones;
    });
}

void ModRow::add(const ModRow& other, int factor) {
    withBestInstructions([&] {
        std::uint8_t* const to = values_.data();
        const std::uint8_t* const from = other.values_.data();
        const std::size_t count = values_.size();
        const std::uint8_t modulus = modulus_;
        if (factor == 1) {
            // A sum below the modulus wraps to a large byte when the modulus is taken off.
            for (std::size_t index = 0; index < count; ++index) {
                const std::uint8_t total = to[index] + from[index];
                to[index] = std::min<std::uint8_t>(total, total - modulus);
            }
            return;
        }
        // Totals stay below 100, where this multiplication divides exactly and fits 16 bits.
        const std::uint16_t reciprocal = (1024 + modulus - 1) / modulus;
        const std::uint16_t times = factor;
        for (std::size_t index = 0; index < count; ++index) {
            const std::uint16_t total = to[index] + from[index] * times;
            const std::uint16_t quotient = static_cast<std::uint16_t>(total * reciprocal) >> 10;
            to[index] = total - quotient * modulus;
        }
    });
}

void ModRow::scale(int factor) {
    for (std::uint8_t& value : values_)
        value = value * factor % modulus_;
}

int ModRow::sum() const {
    return withBestInstructions([this] {
        int total = 0;
        for (const std::uint8_t value : values_)
            total += value;
        return total;
    });
}

} // namespace lightsout
