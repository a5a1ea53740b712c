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

} // namespace lightsout
