#pragma once

#include "core/formats/text/cells.h"

#include <optional>
#include <set>

namespace lightsout::text {

/// What the rows of the board have in common.
struct Profile {
    int width = 0;
    bool numeric = false;
    std::set<Symbol> symbols; // apart from numbers, if it is numeric

    bool has(const Symbol& symbol) const {
        return symbols.contains(symbol) || (numeric && isNumber(symbol));
    }
    bool describes(const Row& row) const;
};

std::optional<Profile> profileOf(const std::vector<Row>& rows);

} // namespace lightsout::text
