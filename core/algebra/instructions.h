#pragma once

namespace lightsout {

/// Whether this processor has AVX2. LIGHTSOUT_PORTABLE=1 in the environment makes it false.
bool hasWideVectors();
/// Whether hasWideVectors() holds and AVX-512 can count bits. LIGHTSOUT_NO_AVX512=1 denies it.
bool hasWidestVectors();

struct OtherVectors {};
struct WidestVectors : OtherVectors {};

#if defined(__x86_64__)
template <class Loop>
[[gnu::target("avx2,popcnt"), gnu::flatten]] auto runWithWideVectors(const Loop& loop) {
    return loop();
}

#define LIGHTSOUT_AVX512 gnu::target("avx512f,avx512bw,avx512vl,avx512vpopcntdq,popcnt")

template <class Loop>
[[LIGHTSOUT_AVX512, gnu::flatten]] auto runWithWidestVectors(const Loop& loop) {
    return loop(WidestVectors());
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

/// Like withBestInstructions(), with a third version for the few loops that gain from AVX-512.
/// The loop is told which version it is, so that it can call code written for that one.
template <class Loop>
auto withWidestInstructions(const Loop& loop) {
#if defined(__x86_64__)
    static const bool widest = hasWidestVectors();
    if (widest)
        return runWithWidestVectors(loop);
#endif
    return withBestInstructions([&] { return loop(OtherVectors()); });
}

} // namespace lightsout
