#include "core/coach/trimming.h"

#include <algorithm>

namespace lightsout {

std::vector<Board> patternsToTrimWith(Solver& solver, const std::stop_token& stop) {
    constexpr int mostPatterns = 32;
    if (solver.solutionCount().approximate() > mostPatterns) {
        const std::vector<Board>& basic = solver.quietPatterns(stop);
        return {basic.begin(),
                basic.begin() + std::min<std::ptrdiff_t>(std::ssize(basic), 2L * mostPatterns)};
    }
    std::vector<Board> all = solver.list(solver.rules().blank(), mostPatterns, 1e8, stop).solutions;
    std::erase(all, solver.rules().blank());
    return all;
}

Trim Trim::of(const Game& game, const Board& pattern) {
    const Board& before = game.netPresses();
    const Board after = added(before, pattern, game.rules().colors());
    Trim trim{game.rules().blank(), game.rules().blank()};
    for (const int tile : pattern.nonZeroTiles())
        (after[tile] > before[tile] ? trim.adds : trim.takes)
            .set(tile, std::abs(after[tile] - before[tile]));
    return trim;
}

std::vector<Move> Trim::moves() const {
    std::vector<Move> moves; // taking back comes last, so that nothing on the way passes for a win
    for (const int tile : adds.nonZeroTiles())
        moves.insert(moves.end(), adds[tile], {Move::Kind::Press, tile});
    for (const int tile : takes.nonZeroTiles())
        moves.insert(moves.end(), takes[tile], {Move::Kind::TakeBack, tile});
    return moves;
}

} // namespace lightsout
