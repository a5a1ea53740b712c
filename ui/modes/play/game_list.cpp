#include "ui/modes/play/game_list.h"

#include "ui/intake/images.h"
#include "ui/words/wiring_words.h"
#include "ui/words/wording.h"

namespace lightsout {
namespace {

constexpr int placeOfLogic = 1;

Scene logicScene() {
    return {.rules = *Rules::make({.size = {3, 3}, .locked = Board::fromRows("100/001/000")}),
            .board = *Board::fromRows("110/001/010"),
            .standing = *Board::fromRows("000/010/000"),
            .marks = *Board::fromRows("000/000/100")};
}

/// For a board that is no square grid.
Board sampleBoard(const Rules& rules) {
    Board board = rules.blank();
    const Layout& layout = rules.layout();
    if (hasPointers(rules))
        for (const int tile : rules.tiles())
            board.set(tile, (tile * tile + tile / 2) % rules.colors());
    else if (const std::optional<int> side = layout.cubeSide()) // at the corner that is in view
        rules.press(board, *layout.cellNamed({*side + 1, 2 * *side}));
    else
        rules.press(board, rules.isFree() || !rules.levers().empty() ? rules.area() - 1
                                                                     : layout.middleCell());
    return board;
}

} // namespace

int listedGameCount() {
    return static_cast<int>(presets().size()) + 1;
}

ListedGame listedGame(int index) {
    if (index == placeOfLogic)
        return {{.logic = true},
                Text::tr("Logic"),
                Text::tr("A few locks, and no guessing."),
                PresetGroup::Basics};
    const Preset& preset = presets()[index < placeOfLogic ? index : index - 1];
    const auto [group, title, description] = presetWords(preset.name);
    return {Recipe::of(preset), title, description, group};
}

Scene sampleScene(const Recipe& recipe) {
    if (recipe.logic)
        return logicScene();
    Scene scene{.rules = recipe.rules, .due = recipe.rules.valueToPress(0)};
    if (!recipe.rules.layout().grid())
        return {recipe.rules, sampleBoard(recipe.rules)};
    const Size size = scene.rules.grid();
    if (recipe.goal == Goal::Reveal) {
        scene.picture = imageOf({recipe.picture}, 160);
        scene.board = scene.rules.allOn();
        for (const int tile : {0, 1, size.width, size.area() - 1})
            scene.board.set(tile, 0);
    } else if (recipe.goal == Goal::Match && !recipe.target) {
        scene.board = *Board::fromRows("01010/11111/11111/01110/00100");
    } else if (recipe.rules.spec().shape) {
        scene.board = scene.rules.allOn();
    } else {
        const int middle = size.tileAt((size.width - 1) / 2, (size.height - 1) / 2);
        scene.rules.press(scene.board,
                          scene.rules.wrap().any() || scene.rules.hasLinks() ? 0 : middle, -1);
        if (scene.rules.colors() > 2)
            scene.rules.press(scene.board,
                              (middle + 1 + (size.height > 1 ? size.width : 0)) % size.area(), -1);
        if (recipe.presetName() == "flip")
            scene.board = difference(scene.board, scene.rules.allOn(), 2);
    }
    return scene;
}

} // namespace lightsout
