#include "core/formats/text/profile.h"

#include <algorithm>
#include <map>

namespace lightsout::text {
namespace {

template <class Key>
Key commonest(const std::map<Key, long long>& counts) {
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
        ->first;
}

} // namespace

bool Profile::describes(const Row& row) const {
    return row.width() == width &&
           std::ranges::all_of(row.cells, [this](const Symbol& cell) { return has(cell); });
}

std::optional<Profile> profileOf(const std::vector<Row>& rows) {
    // Lines that may be borders have a say only if the others show fewer than two symbols.
    std::map<int, long long> widths;
    for (const Row& row : rows)
        if (looksLikeTiles(row.cells))
            widths[row.width()] += isRuleLine(row) ? 1 : 100LL * (row.width() + 3) + 1;
    if (widths.empty())
        return std::nullopt;
    Profile profile;
    profile.width = commonest(widths);

    std::map<Symbol, long long> counts;
    for (const bool borders : {false, true}) {
        const bool enough = counts.size() >= 2 || counts.contains("0");
        for (const Row& row : rows)
            if (!enough && row.width() == profile.width && isRuleLine(row) == borders &&
                looksLikeTiles(row.cells))
                for (const Symbol& cell : row.cells)
                    if (!borders || meansEmpty(cell) || cell == "+")
                        ++counts[cell];
    }
    if (counts.empty())
        return std::nullopt;
    profile.numeric = std::ranges::any_of(counts,
                                          [](const auto& entry) {
                                              return isNumber(entry.first) && entry.first != "0";
                                          }) ||
                      (counts.size() == 1 && counts.contains("0"));
    const bool hasZero = counts.contains("0");
    if (profile.numeric)
        std::erase_if(counts, [](const auto& entry) { return isNumber(entry.first); });
    const std::size_t wanted = !profile.numeric ? 2 : hasZero ? 0 : 1;
    while (!counts.empty() && profile.symbols.size() < wanted)
        counts.erase(*profile.symbols.insert(commonest(counts)).first);
    return profile;
}

} // namespace lightsout::text
