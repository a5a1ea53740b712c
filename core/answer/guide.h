#pragma once

#include "core/answer/question.h"
#include "core/solver/solver.h"

namespace lightsout {

/// What the solver knows about a position.
struct Advice {
    std::vector<Board> solutions; // shortest first; none if the position cannot be won
    bool shortest = false;        // the first is proven
    HugeCount solutionCount;
    std::optional<Board> witness;
    std::vector<int> sequence{}; // in ordered play, of the one solution
    bool isOpen = false;         // there is no solution here, but that is not proven

    static Advice of(const Solution& solution);
    /// There must be one.
    Solution best() const { return {solutions.front(), shortest, 0, sequence}; }
};

/// Looks for solutions. If one is `kept`, it stays first unless another is strictly shorter.
Advice advise(Solver& solver, const Board& change, const std::optional<Board>& kept,
              const SearchLimits& limits);

/// The same for any goal, and for ordered play, which has no use for `kept`.
Advice adviseOn(Solver& solver, const Question& question, const std::optional<Board>& kept,
                const SearchLimits& limits);

/// In ordered play, what is left of the advice at a later position. Nullopt if that is not on its
/// way.
std::optional<Advice> restOf(const Advice& advice, Question asked, const Question& now);

/// Keeps solutions right while the player presses, so that hints and the overlay seldom wait for
/// the solver, and hints never change their mind without gaining a press.
class Guide {
public:
    Guide(Advice advice, Board netPresses, int colors);

    /// Moves to the position that these presses make from the start. Not for ordered play.
    void follow(const Board& netPresses);
    /// Takes a fresh search of the present position.
    void update(Advice advice);

    bool isWinnable() const { return !advice_.solutions.empty(); }
    bool isOpen() const { return advice_.isOpen; }
    const std::vector<int>& sequence() const { return advice_.sequence; }
    /// Of the solution that is shown.
    std::optional<int> nextShownPress() const;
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
