#include "core/edit/scrambling.h"

#include "core/algebra/ordering.h"
#include "core/edit/drawing.h"
#include "core/edit/free_board.h"
#include "core/edit/rule_edits.h"
#include "core/generate/concealing.h"
#include "core/generate/logic.h"
#include "core/generate/wiring.h"

#include <cmath>

namespace lightsout {
namespace {

Result<Deal> dealtOnce(const Puzzle& puzzle, bool placesLocks, Random& random, Workbench& bench) {
    const Difficulty difficulty = puzzle.dealtAs.value_or(Difficulty::Easy);
    if (!placesLocks)
        return conceal(puzzle, difficulty, bench.solver(puzzle.rules), random, bench.stop());
    Result<Deal> dealt =
        asLogicPuzzle(puzzle, static_cast<int>(difficulty) + 1, random, bench.stop());
    if (!dealt || puzzle.goal() != Goal::Reveal)
        return dealt;
    return conceal(dealt->puzzle, dealt->solution.length(), bench.solver(dealt->puzzle.rules),
                   random, bench.stop());
}

} // namespace

Result<Deal> scrambled(const Puzzle& puzzle, int par, Random& random, Workbench& bench) {
    Solver& solver = bench.solver(puzzle.rules);
    if (puzzle.goal() == Goal::Reveal || puzzle.hidesGoal())
        return conceal(puzzle, par, solver, random, bench.stop());
    Generator generator(solver, bench.stop());
    const Recipe recipe{.rules = puzzle.rules,
                        .goal = puzzle.anyColor ? Goal::Same : Goal::Match,
                        .target = puzzle.target,
                        .par = par};
    Result<Deal> dealt = deal(recipe, solver, generator, random);
    if (dealt)
        dealt->puzzle.caption = puzzle.caption;
    return dealt;
}

Result<Deal> rewired(const Puzzle& puzzle, int par, Random& random, Workbench& bench) {
    const Result<Rules> rules = dealWiring(puzzle.rules, random, bench.stop());
    return rules ? scrambled(underRules(puzzle, *rules), par, random, bench) : rules.error();
}

Result<Deal> dealtToDifficulty(const Puzzle& puzzle, bool placesLocks, Random& random,
                               Workbench& bench) {
    // A tiny board can be dealt its stopgap by chance, which would later be dealt anew unasked.
    constexpr int mostDeals = 20;
    for (int deals = 1;; ++deals)
        if (Result<Deal> dealt = dealtOnce(puzzle, placesLocks, random, bench);
            !dealt || !hasStopgapStart(dealt->puzzle) || deals == mostDeals)
            return dealt;
}

bool needsNewStart(const Puzzle& before, const Puzzle& after) {
    RuleSpec restyled = after.rules.spec();
    restyled.appearance = before.rules.spec().appearance;
    return after.dealtAs && isWired(after.rules) &&
           (restyled != before.rules.spec() || after.change() != before.change() ||
            after.start == after.target);
}

Puzzle withStopgapStart(Puzzle puzzle) {
    const std::vector<int> tiles = puzzle.rules.pressableTiles();
    const int tenths = 2 + static_cast<int>(puzzle.dealtAs.value_or(Difficulty::Easy));
    Random random(0);
    Board presses = puzzle.rules.blank();
    for (const int tile : tiles)
        presses.set(tile, tile == tiles[tiles.size() / 2] || random.below(10) < tenths ? 1 : 0);
    puzzle.start = scrambled(puzzle.rules, puzzle.target, presses);
    return puzzle;
}

bool hasStopgapStart(const Puzzle& puzzle) {
    return puzzle.dealtAs && isWired(puzzle.rules) &&
           puzzle.start == withStopgapStart(puzzle).start;
}

bool isLogicDesign(const Puzzle& puzzle) {
    return puzzle.rules.hasLocks() && canBecomeLogic(puzzle);
}

Replacement withStopgapReplaced(Puzzle puzzle, bool placesLocks, Random& random, Workbench& bench) {
    const Result<Deal> dealt = dealtToDifficulty(puzzle, placesLocks, random, bench);
    if (dealt) {
        puzzle.rules = dealt->puzzle.rules;
        puzzle.start = dealt->puzzle.start;
        return {puzzle, std::nullopt};
    }
    if (isLogicDesign(puzzle)) {
        puzzle = underRules(puzzle, *Rules::make(withoutLocks(puzzle.rules.spec())));
        puzzle = withStopgapReplaced(withStopgapStart(puzzle), false, random, bench).puzzle;
    } else {
        puzzle.dealtAs.reset();
    }
    return {puzzle, dealt.error()};
}

Result<std::vector<Puzzle>> risingInDifficulty(std::vector<Puzzle> pictures, Random& random,
                                               Workbench& bench) {
    constexpr int fewestRungs = 4; // so that two or three pictures do not end on the hardest
    sortBy(pictures, [](const Puzzle& each) { return each.rules.tileCount(); });
    const int rungs = std::max(static_cast<int>(pictures.size()) - 1, fewestRungs);
    for (int rung = 0; Puzzle & puzzle : pictures) {
        Solver& solver = bench.solver(puzzle.rules);
        Generator generator(solver, bench.stop());
        const int lowest = generator.band(Difficulty::Easy).highest;
        const int par =
            lowest + (generator.band(Difficulty::Expert).highest - lowest) * rung++ / rungs;
        const Result<Deal> dealt = conceal(puzzle, par, solver, random, bench.stop());
        if (!dealt)
            return dealt.error();
        puzzle.start = dealt->puzzle.start;
        puzzle.dealtAs = difficultyOfPar(par, solver, bench.stop());
    }
    return pictures;
}

double effortToSolve(const Rules& rules, int par, int depth) {
    // Reasoning decides every open tile in turn. Without it, each press is a choice among them all.
    if (depth > 0)
        return 2.0 * rules.pressableCount() * std::min(depth, 4);
    return par * std::log2(rules.pressableCount() + 1) * std::log2(rules.colors());
}

} // namespace lightsout
