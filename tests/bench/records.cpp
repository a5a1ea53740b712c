// Prints the fewest presses that light a classic square, for each side in a range. Each is found
// by two pairings of the classes, and its presses are replayed.

#include "core/solver/class_search.h"
#include "core/solver/solver.h"

#include <cstdio>
#include <string>

using namespace lightsout;

namespace {

BitRow packed(const Board& board) {
    BitRow row(board.area());
    for (const int tile : board.nonZeroTiles())
        row.set(tile, 1);
    return row;
}

/// With the first class paired to this other one. Nothing if its presses do not light the board.
std::optional<int> fewestBy(Solver& solver, int partner) {
    const Rules& rules = solver.rules();
    Board presses = *solver.anySolution(rules.allOn());
    if (solver.nullity() > 0) {
        std::vector<BitRow> basis;
        std::ranges::transform(solver.quietPatterns(), std::back_inserter(basis), packed);
        const ClassMap map = parityClassesOf(rules).front();
        TileClasses classes;
        for (int tile = 0; tile < rules.area(); ++tile)
            classes[map[tile]].push_back(tile);
        std::swap(classes[1], classes[partner]);

        const SearchLimits limits;
        Budget budget(limits);
        BitRow row = packed(presses);
        if (!ClassSearch(basis, classes).minimize(row, budget))
            return std::nullopt;
        for (int tile = 0; tile < rules.area(); ++tile)
            presses.set(tile, row[tile]);
    }
    const bool lightsAll = rules.afterPresses(rules.blank(), presses) == rules.allOn();
    return lightsAll ? std::optional(presses.sum()) : std::nullopt;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::fputs("Usage: records FIRST LAST\n", stderr);
        return 2;
    }
    for (int side = std::stoi(argv[1]); side <= std::stoi(argv[2]); ++side) {
        Solver solver(*Rules::make({.size = {side, side}}));
        const std::optional<int> fewest = fewestBy(solver, 1);
        if (!fewest || fewest != fewestBy(solver, 3)) {
            std::fprintf(stderr, "The pairings disagree at %d\n", side);
            return 1;
        }
        std::printf("%dx%d: %d presses, nullity %d\n", side, side, *fewest, *solver.nullity());
        std::fflush(stdout);
    }
}
