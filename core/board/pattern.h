#pragma once

#include "core/board/board.h"

#include <map>
#include <variant>

namespace lightsout {

/// The same shape around every pressed tile: 1 where a press reaches, centred on the press.
struct Stencil {
    Board cells;
    bool operator==(const Stencil&) const = default;
};

/// The pattern in which a press reaches the tile's whole row and column.
struct Lines {
    bool operator==(const Lines&) const = default;
};

/// The tiles that each press changes. A tile with no entry cannot be pressed.
using Links = std::map<int, std::vector<int>>;

using Pattern = std::variant<Stencil, Lines, Links>;

/// Calls the handler for this kind of pattern. With one for each kind and no catch-all, a new kind
/// does not compile until it is handled.
template <class AnyPattern, class... Handlers>
auto match(AnyPattern& pattern, const Handlers&... handlers) {
    struct Each : Handlers... {
        using Handlers::operator()...;
    };
    return std::visit(Each{handlers...}, pattern);
}

struct NamedPattern {
    std::string_view name;
    Pattern pattern;
};

const std::vector<NamedPattern>& namedPatterns();
const Pattern& plusPattern();
std::optional<Pattern> patternNamed(std::string_view name);
/// The name of a pattern, or an empty string if it has none.
std::string_view nameOf(const Pattern& pattern);

} // namespace lightsout
