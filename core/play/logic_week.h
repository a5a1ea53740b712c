#pragma once

#include "core/generate/recipe.h"
#include "core/play/source.h"

// The daily logic puzzle from 11 January 2027 on, when each day of the week has a character.

namespace lightsout {

/// From Monday to Sunday.
enum class DailyTheme { Pairs, Shape, Hexagons, Triples, Picture, Chains, ChainsAndPicture };

/// Nullopt for the dates before the themes began.
std::optional<DailyTheme> themeOf(Day day);

/// The logic puzzle of a date that has a theme. It is the same everywhere.
Deal dealThemed(Day day);

} // namespace lightsout
