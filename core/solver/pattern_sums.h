#pragma once

#include "core/algebra/rows.h"

#include <array>
#include <bit>

namespace lightsout {

/// Eight words, which AVX-512 takes at once.
struct alignas(64) Octet {
    static constexpr int size = 8;
    std::uint64_t words __attribute__((vector_size(64)));
};

BitRow picked(const BitRow& row, std::span<const int> positions);
std::vector<BitRow> picked(const std::vector<BitRow>& rows, std::span<const int> positions);

/// Adds the chosen patterns to `sum`. Bit i of the choice takes pattern i.
void addChosen(const std::vector<BitRow>& patterns, std::uint64_t choice, BitRow& sum);

/// A start plus any choice of up to 64 patterns, for one addition to each byte of the choice.
class PatternSums {
public:
    PatternSums(const std::vector<BitRow>& patterns, const BitRow& start);
    int octetCount() const { return octetCount_; }

    void write(std::uint64_t choice, std::span<Octet> sum) const {
        std::array<const Octet*, 8> terms{};
        for (int byte = 0; byte < byteCount_; ++byte)
            terms[byte] = &table_[(256 * byte + (choice >> 8 * byte & 255)) * octetCount_];
        for (int index = 0; index < octetCount_; ++index) {
            Octet octet = terms[0][index];
            for (int byte = 1; byte < byteCount_; ++byte)
                octet.words ^= terms[byte][index].words;
            sum[index] = octet;
        }
    }

private:
    int byteCount_;
    int octetCount_;
    std::vector<Octet> table_;
};

inline std::uint64_t wordAt(std::span<const Octet> octets, int index) {
    return octets[index / Octet::size].words[index % Octet::size];
}

} // namespace lightsout
