#include "ui/modes/play/difficulty_box.h"

#include "ui/words/wording.h"

#include <QComboBox>

namespace lightsout {
namespace {

constexpr int placeOfChains = static_cast<int>(Difficulty::Expert) + 1;

} // namespace

void showDifficulty(QComboBox& box, const Recipe& recipe) {
    if (!recipe.logic)
        box.removeItem(placeOfChains);
    else if (box.count() == placeOfChains)
        box.addItem(Text::tr("Chains"));
    box.setCurrentIndex(recipe.logic && recipe.chains ? placeOfChains
                                                      : static_cast<int>(recipe.difficulty));
}

Recipe withDifficultyAt(int index, Recipe recipe) {
    recipe.chains = index == placeOfChains;
    if (!recipe.chains)
        recipe.difficulty = static_cast<Difficulty>(index);
    return recipe;
}

} // namespace lightsout
