#pragma once

// The few steps of the class search that compilers do not turn into AVX-512 by themselves.

#include "core/algebra/instructions.h"
#include "core/solver/pattern_sums.h"
#include "core/solver/walsh_blocks.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace lightsout {

/// Adds to each of eight counts the bits in which one of eight rows differs from a ninth. True if
/// any count is then no more than `most`.
inline bool addDifferences(OtherVectors, Octet& counts, std::span<const Octet> eight,
                           const std::uint64_t* ninth, int most) {
    std::array<int, Octet::size> sums{};
    for (const Octet& octet : eight) {
#pragma GCC unroll 8
        for (int lane = 0; lane < Octet::size; ++lane)
            sums[lane] += std::popcount(octet.words[lane] ^ *ninth);
        ++ninth;
    }
    bool isAnyWithin = false;
    for (int lane = 0; lane < Octet::size; ++lane) {
        counts.words[lane] += sums[lane];
        isAnyWithin |= static_cast<int>(counts.words[lane]) <= most;
    }
    return isAnyWithin;
}

/// A mask with a bit for each lane that holds at least `least`.
inline unsigned lanesFrom(OtherVectors, const walsh::Lanes& lanes, std::int16_t least) {
    const walsh::Lanes flags{lanes.values >= least};
    const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(flags);
    if ((words[0] | words[1] | words[2] | words[3]) == 0)
        return 0;
    unsigned mask = 0;
    for (int lane = 0; lane < walsh::laneCount; ++lane)
        mask |= flags.values[lane] & 1 << lane;
    return mask;
}

#if defined(__x86_64__)
[[LIGHTSOUT_AVX512]] inline bool addDifferences(WidestVectors, Octet& counts,
                                                std::span<const Octet> eight,
                                                const std::uint64_t* ninth, int most) {
    auto sums = reinterpret_cast<__m512i>(counts.words);
#pragma GCC unroll 4
    for (const Octet& octet : eight)
        sums += _mm512_popcnt_epi64(reinterpret_cast<__m512i>(octet.words ^ *ninth++));
    _mm512_store_si512(&counts, sums);
    return _mm512_cmple_epi64_mask(sums, _mm512_set1_epi64(most)) != 0;
}

[[LIGHTSOUT_AVX512]] inline unsigned lanesFrom(WidestVectors, const walsh::Lanes& lanes,
                                               std::int16_t least) {
    // Avoid a mask register: GCC 12 may store its 16 bits and load them back as 32.
    const __m256i less =
        _mm256_cmpgt_epi16(_mm256_set1_epi16(least), reinterpret_cast<__m256i>(lanes.values));
    return 0xffff ^ _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(less),
                                                      _mm256_extracti128_si256(less, 1)));
}
#endif

} // namespace lightsout
