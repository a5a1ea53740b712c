#include "core/board/pattern.h"

namespace lightsout {

const std::vector<NamedPattern>& namedPatterns() {
    const auto stencil = [](std::string_view rows) { return Stencil{*Board::fromRows(rows)}; };
    static const std::vector<NamedPattern> patterns{
        {"plus", stencil("010/111/010")},
        {"x", stencil("101/010/101")},
        {"square", stencil("111/111/111")},
        {"knight", stencil("01010/10001/00100/10001/01010")},
        {"line", Lines{}},
    };
    return patterns;
}

const Pattern& plusPattern() {
    return namedPatterns().front().pattern;
}

std::optional<Pattern> patternNamed(std::string_view name) {
    for (const NamedPattern& each : namedPatterns())
        if (each.name == name)
            return each.pattern;
    return std::nullopt;
}

std::string_view nameOf(const Pattern& pattern) {
    for (const NamedPattern& each : namedPatterns())
        if (each.pattern == pattern)
            return each.name;
    return {};
}

} // namespace lightsout
