#include "core/algebra/instructions.h"

#include <cstdlib>

namespace lightsout {

bool hasWideVectors() {
#if defined(__x86_64__)
    return !std::getenv("LIGHTSOUT_PORTABLE") && __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

bool hasWidestVectors() {
#if defined(__x86_64__)
    return hasWideVectors() && !std::getenv("LIGHTSOUT_NO_AVX512") &&
           __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512vpopcntdq");
#else
    return false;
#endif
}

} // namespace lightsout
