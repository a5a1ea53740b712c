#include "core/formats/wiring_text.h"

#include "core/formats/rule_text.h"

#include <QString>

#include <algorithm>

namespace lightsout {
namespace {

std::string_view trimmed(std::string_view text) {
    const std::size_t first = std::min(text.find_first_not_of(" \t\r\n"), text.size());
    return text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

/// Splits the text at a separator, leaving out blank parts.
std::vector<std::string_view> partsOf(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t from = 0; from < text.size();) {
        const std::size_t to = std::min(text.find(separator, from), text.size());
        if (!trimmed(text.substr(from, to - from)).empty())
            parts.push_back(text.substr(from, to - from));
        from = to + 1;
    }
    return parts;
}

std::optional<int> parseSigned(std::string_view text) {
    text = trimmed(text);
    for (const std::string_view sign : {"-", "\u2212", "+"})
        if (const auto number =
                text.starts_with(sign) ? parseNumber(text.substr(sign.size())) : std::nullopt)
            return sign == "+" ? *number : -*number;
    return parseNumber(text);
}

struct Entry {
    int key;
    std::string_view value;
};

std::optional<Entry> parseEntry(std::string_view entry) {
    const std::size_t colon = entry.find(':');
    if (colon == std::string_view::npos)
        return std::nullopt;
    const std::string_view key = trimmed(entry.substr(0, colon));
    if (const std::optional<int> position = parseNumber(key))
        return Entry{*position - 1, entry.substr(colon + 1)};
    const char letter = key.size() == 1 ? static_cast<char>(key[0] & ~0x20) : ' '; // in upper case
    if (letter < 'A' || letter > 'Z')
        return std::nullopt;
    return Entry{leverKey(letter), entry.substr(colon + 1)};
}

template <class Value, class Spell>
std::string entriesText(const std::map<int, Value>& entries, const Spell& spell) {
    std::string text;
    for (const auto& [key, value] : entries)
        text += (text.empty() ? "" : ";") + keyText(key) + ':' + spell(key, value);
    return text;
}

} // namespace

Result<WrittenLinks> parseLinks(std::string_view text) {
    WrittenLinks written;
    for (const std::string_view part : partsOf(text, ';')) {
        const std::optional<Entry> entry = parseEntry(part);
        if (!entry)
            return Error(Fault::BadLinks, part);
        if (written.links.contains(entry->key))
            return Error(isLeverKey(entry->key) ? Fault::LeverRepeated : Fault::LinkRepeated,
                         keyText(entry->key));
        std::vector<int>& reached = written.links[entry->key];
        std::map<int, int> amounts;
        for (const std::string_view item : partsOf(entry->value, ',')) {
            const std::size_t star = item.find('*');
            const std::optional<int> position = parseNumber(item.substr(0, star));
            const std::optional<int> amount =
                star == std::string_view::npos ? 1 : parseSigned(item.substr(star + 1));
            if (!position || !amount)
                return Error(Fault::BadLinks, part);
            const auto [known, isNew] = amounts.emplace(*position, *amount);
            if (known->second != *amount)
                return Error(Fault::AmountsDisagree, keyText(entry->key), *position);
            reached.push_back(*position - 1);
            if (!isNew)
                written.repeated = reached.back();
            if (*amount != 1)
                written.amounts[{entry->key, reached.back()}] = *amount;
        }
    }
    return written;
}

std::string linksText(const Links& links, const Amounts& amounts) {
    return entriesText(links, [&](int key, const std::vector<int>& reached) {
        std::string text;
        for (const int tile : reached) {
            text += (text.empty() ? "" : ",") + keyText(tile);
            if (const auto amount = amounts.find({key, tile}); amount != amounts.end())
                text += '*' + std::to_string(amount->second);
        }
        return text;
    });
}

Result<std::map<int, Place>> parsePlaces(std::string_view text) {
    std::map<int, Place> places;
    for (const std::string_view part : partsOf(text, ';')) {
        const std::optional<Entry> entry = parseEntry(part);
        const std::vector<std::string_view> pair = partsOf(entry ? entry->value : "", ',');
        if (pair.size() != 2 || !parseSigned(pair[0]) || !parseSigned(pair[1]) ||
            !places.emplace(entry->key, Place{*parseSigned(pair[0]), *parseSigned(pair[1])}).second)
            return Error(Fault::BadPlaces, part);
    }
    return places;
}

std::string placesText(const std::map<int, Place>& places) {
    return entriesText(places, [](int /*key*/, Place place) {
        return std::to_string(place.x) + ',' + std::to_string(place.y);
    });
}

Result<std::map<int, std::string>> parseNames(std::string_view text) {
    std::map<int, std::string> names;
    for (const std::string_view part : partsOf(text, ';'))
        if (const std::optional<Entry> entry = parseEntry(part);
            !entry ||
            !names.emplace(entry->key, QString::fromUtf8(trimmed(entry->value)).toStdString())
                 .second)
            return Error(Fault::BadNames, part);
    return names;
}

std::string namesText(const std::map<int, std::string>& names) {
    return entriesText(names, [](int /*key*/, const std::string& name) { return name; });
}

} // namespace lightsout
