#include "core/solver/pattern_sums.h"

#include <algorithm>

namespace lightsout {

BitRow picked(const BitRow& row, std::span<const int> positions) {
    BitRow part(static_cast<int>(positions.size()));
    for (int index = 0; index < part.size(); ++index)
        part.set(index, row[positions[index]]);
    return part;
}

std::vector<BitRow> picked(const std::vector<BitRow>& rows, std::span<const int> positions) {
    std::vector<BitRow> parts;
    parts.reserve(rows.size());
    for (const BitRow& row : rows)
        parts.push_back(picked(row, positions));
    return parts;
}

void addChosen(const std::vector<BitRow>& patterns, std::uint64_t choice, BitRow& sum) {
    for (; choice != 0; choice &= choice - 1)
        sum.add(patterns[std::countr_zero(choice)]);
}

PatternSums::PatternSums(const std::vector<BitRow>& patterns, const BitRow& start)
    : byteCount_(std::max(1, static_cast<int>(patterns.size() + 7) / 8)),
      octetCount_(start.bytes() / static_cast<int>(sizeof(Octet)) + 1),
      table_(256 * byteCount_ * octetCount_) {
    const auto add = [this](int entry, const BitRow& row) {
        for (int index = 0; const std::uint64_t word : row.words()) {
            table_[entry * octetCount_ + index / Octet::size].words[index % Octet::size] ^= word;
            ++index;
        }
    };
    add(0, start);
    for (int index = 0; index < std::ssize(patterns); ++index) {
        const int first = index / 8 * 256;
        const int known = 1 << index % 8;
        std::copy_n(&table_[first * octetCount_], known * octetCount_,
                    &table_[(first + known) * octetCount_]);
        for (int entry = first + known; entry < first + 2 * known; ++entry)
            add(entry, patterns[index]);
    }
}

} // namespace lightsout
