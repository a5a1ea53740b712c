#pragma once

#include "core/solver/solver.h"

namespace lightsout {

/// What the solver knows about a position.
struct Advice {
    std::vector<Board> solutions; // shortest first; none if the position cannot be won
    bool shortest = false;        // the first is proven
    HugeCount solutionCount;
    std::optional<Board> witness;
};

/// Looks for solutions. If one is `kept`, it stays first unless another is strictly shorter.
Advice advise(Solver& solver, const Board& change, const std::optional<Board>& kept,
              const SearchLimits& limits);

/// Keeps solutions right while the player presses, so that hints and the overlay seldom wait for
/// the solver, and hints never change their mind without gaining a press.
class Guide {
public:
    Guide(Advice advice, Board netPresses, int colors);

    /// Moves to the position that these presses make from the start.
    void follow(const Board& netPresses);
    /// Takes a fresh search of the present position.
    void update(Advice advice);

    bool isWinnable() const { return !advice_.solutions.empty(); }
    const std::optional<Board>& witness() const { return advice_.witness; }
    /// Whether a detour may have opened a shorter way that only a search would find.
    bool needsSearch() const { return stale_; }
    bool isShortest() const { return advice_.shortest && !stale_; }

    const Board& best() const { return advice_.solutions.front(); }
    int pressesLeft() const { return best().sum(); }
    std::optional<int> nextPress() const;

    /// The overlay shows the best solution, until the player picks another.
    const std::vector<Board>& solutions() const { return advice_.solutions; }
    const HugeCount& solutionCount() const { return advice_.solutionCount; }
    const Board& shown() const { return advice_.solutions[shownIndex()]; }
    int shownIndex() const;
    void show(int index);

private:
    bool holdsAllSolutions() const;

    Advice advice_;
    Board netPresses_;
    int colors_;
    std::optional<Board> picked_;
    bool stale_ = false;
};

/// The first tile in reading order that has a press to be made.
std::optional<int> firstPress(const Board& presses);

} // namespace lightsout
