#pragma once

// Links, places and names as flags spell them: entries joined by ";", each a position or a lever's
// letter, a colon, and what is said about it.

#include "core/board/rule_spec.h"

namespace lightsout {

struct WrittenLinks {
    Links links{};
    Amounts amounts{};
    std::optional<int> repeated{}; // a tile that one entry names twice, which adds no more
};

/// Reads links such as "1:1,2*2;A:2,3*-1".
Result<WrittenLinks> parseLinks(std::string_view text);
std::string linksText(const Links& links, const Amounts& amounts);

/// Reads places such as "1:0,0;A:15,30".
Result<std::map<int, Place>> parsePlaces(std::string_view text);
std::string placesText(const std::map<int, Place>& places);

/// Reads names such as "1:Sun;A:Left lever".
Result<std::map<int, std::string>> parseNames(std::string_view text);
std::string namesText(const std::map<int, std::string>& names);

} // namespace lightsout
