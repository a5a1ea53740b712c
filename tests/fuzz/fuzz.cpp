#include "tests/fuzz/targets.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const lightsout::test::FuzzTarget target =
        lightsout::test::fuzzTargets().at(qgetenv("FUZZ_TARGET"));
    if (!target(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size))))
        std::abort();
    return 0;
}
