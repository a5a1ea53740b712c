#pragma once

#include "core/board/error.h"

#include <QString>

#include <optional>

// Characters as a person counts them: an emoji, a flag or a letter with its accents is one.
namespace lightsout {

/// Accents can be piled on a letter without end, so a text is limited in bytes too. The longest
/// emoji takes 35.
constexpr int bytesPerCharacter = 40;

int countCharacters(const QString& text);

/// The text cut to as many whole characters as the limit allows.
QString cutToLength(const QString& text, int limit);

std::optional<Error> checkLength(const char* key, const std::string& text, int limit);

} // namespace lightsout
