#include "core/learn/study.h"

namespace lightsout {
namespace {

std::vector<Board> firstFew(const std::vector<Board>& boards) {
    return {boards.begin(),
            boards.begin() + static_cast<int>(std::min(boards.size(), Study::mostListed))};
}

} // namespace

Study Study::of(Solver& solver, Random& random, const std::stop_token& stop) {
    const Result<Board> example = Generator(solver, stop).withDifficulty(Difficulty::Hard, random);
    return {solver.rules(),
            firstFew(solver.quietPatterns(stop)),
            firstFew(solver.invariants(stop)),
            solver.singleTiles(stop),
            solver.solutionCount(),
            solver.solvableOneIn(),
            solver.nullity(),
            example ? *example : solver.rules().blank()};
}

Board randomSolvableBoard(const Rules& rules, Random& random) {
    Board board = rules.blank();
    while (board.isBlank())
        for (const int tile : rules.pressableTiles())
            rules.press(board, tile, random.below(rules.colors()));
    return board;
}

int nullityAt(const Rules& rules, Size size, const std::stop_token& stop) {
    RuleSpec spec = rules.spec();
    spec.size = size;
    const Result<Rules> sized = Rules::make(std::move(spec));
    return sized ? Solver(*sized, stop).nullity().value_or(0) : size.area();
}

} // namespace lightsout
