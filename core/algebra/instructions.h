#pragma once

namespace lightsout {

/// Whether this processor has AVX2. LIGHTSOUT_PORTABLE=1 in the environment makes it false.
bool hasWideVectors();

#if defined(__x86_64__)
template <class Loop>
[[gnu::target("avx2,popcnt"), gnu::flatten]] auto runWithWideVectors(const Loop& loop) {
    return loop();
}
#endif

/// Compiles a hot loop twice, portably and for AVX2, and runs the better one that works here.
template <class Loop>
auto withBestInstructions(const Loop& loop) {
#if defined(__x86_64__)
    static const bool wide = hasWideVectors();
    if (wide)
        return runWithWideVectors(loop);
#endif
    return loop();
}

} // namespace lightsout
