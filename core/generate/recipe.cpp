#include "core/generate/recipe.h"

#include "core/answer/answer.h"

#include <algorithm>

namespace lightsout {
namespace {

constexpr double blankStartWork = 2e8;
constexpr double workPerColorCheck = 1e8;
constexpr int triesForAnyColor = 200;

Puzzle fromBlank(const Recipe& recipe) {
    const Rules& rules = recipe.rules;
    Puzzle puzzle{rules, rules.blank(), targetFor(recipe.goal, rules, recipe.target)};
    if (recipe.goal == Goal::Reveal)
        puzzle.picture.name = recipe.picture.empty() ? bundledPictures().front() : recipe.picture;
    return puzzle;
}

Result<Deal> dealInOrder(const Recipe& recipe, Generator& generator, Random& random) {
    Puzzle puzzle = fromBlank(recipe);
    while (recipe.goal == Goal::Match && !recipe.target && puzzle.goal() != Goal::Match &&
           puzzle.rules.tileCount() > 1)
        for (const int tile : puzzle.rules.tiles())
            puzzle.target.set(tile, random.below(2));
    auto dealt = generator.inOrder(puzzle.target, recipe.par, recipe.difficulty, random);
    if (!dealt)
        return dealt.error();
    puzzle.start = std::move(dealt->start);
    return Deal{std::move(puzzle), std::move(dealt->solution)};
}

/// Deals for one colour, until no other colour is nearer. Failing that, a difficulty makes do with
/// the longest that was seen.
Result<Deal> dealAnyColor(const Recipe& recipe, Solver& solver, Generator& generator,
                          Random& random) {
    Recipe oneColor{.rules = recipe.rules,
                    .goal = Goal::Match,
                    .difficulty = recipe.difficulty,
                    .par = recipe.par};
    std::optional<Deal> longest;
    std::optional<Error> failure;
    for (int tries = triesForAnyColor; tries > 0; tries -= 1 + recipe.rules.area() / 25) {
        oneColor.target = recipe.rules.filled(random.below(recipe.rules.colors()));
        Result<Deal> dealt = deal(oneColor, solver, generator, random);
        if (!dealt) {
            failure = dealt.error();
            tries -= triesForAnyColor / 10;
            continue;
        }
        const Puzzle puzzle{.rules = recipe.rules, .start = dealt->puzzle.start, .anyColor = true};
        const auto best =
            answerTo(solver, puzzle, {.work = workPerColorCheck, .forSeeds = true}).solution();
        if (!best || !best->shortest)
            continue;
        if (best->length() == dealt->solution.length())
            return Deal{puzzle, *best};
        if (best->length() > (longest ? longest->solution.length() : 0))
            longest = {puzzle, *best};
    }
    if (longest && !recipe.par)
        return *longest;
    return failure.value_or(Error(Fault::ParNotFound, recipe.par.value_or(1),
                                  longest ? longest->solution.length() : 0));
}

bool differsOnlyInWires(RuleSpec first, const RuleSpec& second) {
    if (first.levers() != second.levers())
        return false;
    first.pattern = second.pattern;
    first.amounts = second.amounts;
    return first == second;
}

} // namespace

Recipe Recipe::of(const Preset& preset) {
    return {.rules = *Rules::make(preset.spec),
            .goal = preset.goal,
            .target = preset.target,
            .picture = std::string(preset.picture),
            .blankStart = preset.blankStart,
            .rewires = preset.wiringVaries};
}

std::string_view Recipe::presetName() const {
    for (const Preset& preset : presets())
        if (!logic && preset.goal == goal &&
            (rewires && preset.wiringVaries ? differsOnlyInWires(preset.spec, rules.spec())
                                            : preset.spec == rules.spec()))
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
    if (recipe.goal == Goal::Same)
        return dealAnyColor(recipe, solver, generator, random);
    if (recipe.rules.isOrdered())
        return dealInOrder(recipe, generator, random);
    if (Puzzle puzzle = fromBlank(recipe); recipe.blankStart && !puzzle.target.isBlank())
        if (auto solution =
                solver.solve(puzzle.change(), {.work = blankStartWork, .forSeeds = true});
            solution && solution->shortest)
            return Deal{std::move(puzzle), std::move(*solution)};

    Result<Board> presses = recipe.par ? generator.withPar(*recipe.par, random)
                                       : generator.withDifficulty(recipe.difficulty, random);
    if (!presses)
        return presses.error();
    return dealOf(recipe, std::move(*presses));
}

} // namespace lightsout
