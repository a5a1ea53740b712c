#pragma once

#include "core/generate/recipe.h"

class QComboBox;

// A list of difficulties, in which a logic puzzle has one more: chains.
namespace lightsout {

void showDifficulty(QComboBox& box, const Recipe& recipe);
Recipe withDifficultyAt(int index, Recipe recipe);

} // namespace lightsout
