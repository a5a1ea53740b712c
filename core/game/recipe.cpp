#include "core/game/recipe.h"

#include <algorithm>

namespace lightsout {
namespace {

constexpr double blankStartWork = 2e8;

Puzzle fromBlank(const Recipe& recipe) {
    const Rules& rules = recipe.rules;
    Puzzle puzzle{rules, rules.blank(), targetFor(recipe.goal, rules, recipe.target)};
    if (recipe.goal == Goal::Reveal)
        puzzle.picture.name = recipe.picture.empty() ? bundledPictures().front() : recipe.picture;
    return puzzle;
}

} // namespace

Recipe Recipe::of(const Preset& preset) {
    return {*Rules::make(preset.spec), preset.goal, preset.target, std::string(preset.picture),
            preset.blankStart};
}

std::string_view Recipe::presetName() const {
    for (const Preset& preset : presets())
        if (!logic && preset.spec == rules.spec() && preset.goal == goal)
            return preset.name;
    return {};
}

Recipe Recipe::next() const {
    Recipe recipe = *this;
    recipe.blankStart = false; // a blank start would be the same puzzle again
    if (goal == Goal::Reveal) {
        const std::vector<std::string_view>& names = bundledPictures();
        const std::size_t index = std::ranges::find(names, picture) - names.begin();
        recipe.picture = names[(index + 1) % names.size()];
    }
    return recipe;
}

Deal dealOf(const Recipe& recipe, Board presses) {
    Puzzle puzzle = fromBlank(recipe);
    if (recipe.goal == Goal::Match && !recipe.target)
        puzzle.target = recipe.rules.afterPresses(puzzle.start, presses);
    else
        puzzle.start = scrambled(recipe.rules, puzzle.target, presses);
    return {std::move(puzzle), {std::move(presses), true}};
}

Result<Deal> deal(const Recipe& recipe, Solver& solver, Generator& generator, Random& random) {
    if (Puzzle puzzle = fromBlank(recipe); recipe.blankStart && !puzzle.target.isBlank())
        if (auto solution = solver.solve(puzzle.change(), {.work = blankStartWork});
            solution && solution->shortest)
            return Deal{std::move(puzzle), std::move(*solution)};

    Result<Board> presses = recipe.par ? generator.withPar(*recipe.par, random)
                                       : generator.withDifficulty(recipe.difficulty, random);
    if (!presses)
        return presses.error();
    return dealOf(recipe, std::move(*presses));
}

} // namespace lightsout
