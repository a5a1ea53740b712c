#include "core/formats/rule_text.h"

#include "core/board/limits.h"

#include <algorithm>
#include <array>

namespace lightsout {
namespace {

constexpr std::array<std::string_view, 4> wrapNames{"none", "x", "y", "both"};

/// Lower case, without white space.
std::string tidy(std::string_view text) {
    std::string tidied;
    for (const char symbol : text)
        if (symbol != ' ' && symbol != '\t' && symbol != '\n' && symbol != '\r')
            tidied +=
                symbol >= 'A' && symbol <= 'Z' ? static_cast<char>(symbol - 'A' + 'a') : symbol;
    return tidied;
}

/// Empty parts are left out.
std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t from = 0; from < text.size();) {
        const std::size_t to = std::min(text.find(separator, from), text.size());
        if (to > from)
            parts.push_back(text.substr(from, to - from));
        from = to + 1;
    }
    return parts;
}

Result<int> parseColors(std::string_view text) {
    const std::optional<int> colors = parseNumber(text);
    if (!colors || *colors < limits::fewestColors || *colors > limits::mostColors)
        return Error(Fault::BadColors, text);
    return *colors;
}

Result<Pattern> parsePattern(std::string_view text) {
    if (std::optional<Pattern> named = patternNamed(tidy(text)))
        return *named;
    if (std::optional<Board> cells = Board::fromRows(tidy(text)))
        return Pattern(Stencil{*cells});
    return Error(Fault::BadPattern, text);
}

Result<Wrap> parseWrap(std::string_view text) {
    const auto index = std::ranges::find(wrapNames, tidy(text)) - wrapNames.begin();
    if (index == std::ssize(wrapNames))
        return Error(Fault::BadWrap, text);
    return Wrap{index % 2 == 1, index / 2 == 1};
}

Result<Board> parseRows(std::string_view text, Fault otherwise) {
    if (std::optional<Board> rows = Board::fromRows(tidy(text)))
        return *rows;
    return Error(otherwise, text);
}

Result<Pattern> parseLinks(std::string_view text) {
    Links links;
    for (const std::string_view entry : split(text, ';')) {
        if (tidy(entry).empty())
            continue;
        const std::size_t colon = entry.find(':');
        const std::optional<int> pressed = parseNumber(entry.substr(0, colon));
        if (colon == std::string_view::npos || !pressed)
            return Error(Fault::BadLinks, entry);
        if (links.contains(*pressed - 1))
            return Error(Fault::LinkRepeated, *pressed);
        std::vector<int>& reached = links[*pressed - 1];
        for (const std::string_view item : split(entry.substr(colon + 1), ',')) {
            if (const std::optional<int> position = parseNumber(item))
                reached.push_back(*position - 1);
            else if (!tidy(item).empty())
                return Error(Fault::BadLinks, entry);
        }
    }
    return Pattern(std::move(links));
}

std::string linksText(const Links& links) {
    std::string text;
    for (const auto& [pressed, reached] : links) {
        text += (text.empty() ? "" : ";") + std::to_string(pressed + 1) + ':';
        for (const int tile : reached)
            text += (tile == reached.front() ? "" : ",") + std::to_string(tile + 1);
    }
    return text;
}

/// Its key and text.
std::pair<std::string_view, std::string> patternText(const Pattern& pattern) {
    using Entry = std::pair<std::string_view, std::string>;
    const std::string name(nameOf(pattern));
    return match(
        pattern,
        [&](const Stencil& stencil) {
            return Entry{"pattern", name.empty() ? stencil.cells.text() : name};
        },
        [&](Lines) { return Entry{"pattern", name}; },
        [](const Links& links) { return Entry{"links", linksText(links)}; });
}

template <class Value>
std::optional<Error> store(Result<Value> parsed, std::optional<Value>& choice) {
    if (!parsed)
        return parsed.error();
    choice = std::move(*parsed);
    return std::nullopt;
}

} // namespace

std::optional<Error> RuleChoices::set(std::string_view key, std::string_view text) {
    if (key == "size")
        return store(parseSize(text), size);
    if (key == "colors")
        return store(parseColors(text), colors);
    if (key == "wrap")
        return store(parseWrap(text), wrap);
    if (key == "shape")
        return store(parseRows(text, Fault::BadShape), shape);
    if (key == "locked")
        return store(parseRows(text, Fault::BadLocks), locked);
    if (pattern)
        return Error(Fault::PatternAndLinks);
    return store(key == "links" ? parseLinks(text) : parsePattern(text), pattern);
}

Result<Rules> RuleChoices::applyTo(const RuleSpec& base) const {
    if (size && shape && *size != shape->size())
        return Error(Fault::CannotResize, shape->size().text(), size->text());
    const Size newSize = givenSize().value_or(base.size);
    const bool keepsLinks = !pattern && std::holds_alternative<Links>(base.pattern);
    if (newSize != base.size && (keepsLinks || (base.shape && !shape)))
        return Error(Fault::CannotResize, base.size.text(), newSize.text());
    return Rules::make({newSize, colors.value_or(base.colors), pattern.value_or(base.pattern),
                        wrap.value_or(base.wrap), shape ? shape : base.shape,
                        locked ? locked : base.locked});
}

std::optional<Size> RuleChoices::givenSize() const {
    if (shape)
        return shape->size();
    return locked && !size ? locked->size() : size;
}

const std::vector<std::string_view>& ruleKeys() {
    static const std::vector<std::string_view> keys{"size",  "colors", "pattern", "wrap",
                                                    "shape", "links",  "locked"};
    return keys;
}

std::vector<std::pair<std::string_view, std::string>> ruleTexts(const Rules& rules) {
    const auto& [size, colors, pattern, wrap, shape, locked, grid, amounts, moves, appearance] =
        rules.spec();
    std::vector<std::pair<std::string_view, std::string>> texts{{"size", size.text()}};
    if (colors != 2)
        texts.emplace_back("colors", std::to_string(colors));
    if (pattern != plusPattern())
        texts.push_back(patternText(pattern));
    if (wrap.any())
        texts.emplace_back("wrap", wrapNames[wrap.x + 2 * wrap.y]);
    if (shape)
        texts.emplace_back("shape", shape->text());
    if (locked)
        texts.emplace_back("locked", locked->text());
    return texts;
}

int formatVersionFor(const Rules& rules) {
    const auto& [size, colors, pattern, wrap, shape, locked, grid, amounts, moves, appearance] =
        rules.spec();
    return locked ? 2 : 1;
}

std::optional<int> parseNumber(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos)
        return std::nullopt;
    text = text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
    if (text.size() > 9 || text.find_first_not_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    return std::stoi(std::string(text));
}

Result<Size> parseSize(std::string_view text) {
    constexpr std::string_view timesSign = "\u00d7";
    std::string plain(text);
    if (const std::size_t sign = plain.find(timesSign); sign != std::string::npos)
        plain.replace(sign, timesSign.size(), "x");
    const std::size_t cross = plain.find_first_of("xX");
    const std::optional<int> width = parseNumber(plain.substr(0, cross));
    const std::optional<int> height =
        cross == std::string::npos ? width : parseNumber(plain.substr(cross + 1));
    if (!width || !height || *width < 1 || *height < 1)
        return Error(Fault::BadSize, text);
    const Size size{*width, *height};
    if (std::max(*width, *height) > limits::classicSide)
        return Error(Fault::BoardTooLarge, size.text(), limits::classicSide);
    return size;
}

} // namespace lightsout
