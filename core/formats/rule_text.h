#pragma once

#include "core/board/rules.h"

// Rules as the command line and puzzle files spell them.
namespace lightsout {

/// The parts of the rules that someone named.
struct RuleChoices {
    std::optional<Size> size{};
    std::optional<int> colors{};
    std::optional<Pattern> pattern{};
    std::optional<Wrap> wrap{};
    std::optional<Board> shape{};
    std::optional<Board> locked{};

    /// Takes one of ruleKeys().
    std::optional<Error> set(std::string_view key, std::string_view text);
    /// `base` with these choices in place of its own. A shape, locks or links cannot change size.
    Result<Rules> applyTo(const RuleSpec& base) const;
    /// The size that they name, or that their rows show.
    std::optional<Size> givenSize() const;
};

const std::vector<std::string_view>& ruleKeys();

/// The keys and texts that give these rules again, leaving out the defaults but for the size.
std::vector<std::pair<std::string_view, std::string>> ruleTexts(const Rules& rules);

/// The oldest version of puzzle files and share codes that can hold these rules.
int formatVersionFor(const Rules& rules);

/// A whole number of up to nine digits, with nothing around it.
std::optional<int> parseNumber(std::string_view text);
Result<Size> parseSize(std::string_view text);

} // namespace lightsout
