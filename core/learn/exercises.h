#pragma once

#include "core/learn/study.h"
#include "core/solver/trace.h"

// The state of the lessons in which the learner does something other than play a game.
namespace lightsout {

/// Presses on a blank board, to be replayed in another order.
class OrderExercise {
public:
    explicit OrderExercise(Rules rules = {}) : rules_(std::move(rules)) {}

    /// Records a press. False if the tile cannot be pressed.
    bool press(int tile);
    int pressCount() const { return static_cast<int>(order_.size()); }
    /// Puts the presses in another order, with none of them made.
    void shuffle(Random& random);
    /// Replays the next press. False if that was the last.
    bool replayOne() { return ++made_ < pressCount(); }
    /// How often each tile stands pressed, counting only the presses made so far.
    Board standing() const;

private:
    Rules rules_;
    std::vector<int> order_;
    int made_ = 0;
};

/// A set of presses that is made one by one, in reading order.
class PressReplay {
public:
    PressReplay(Rules rules, Board presses)
        : rules_(std::move(rules)), board_(rules_.blank()), left_(std::move(presses)) {}

    /// Makes the next press. False if none was left.
    bool pressOne();
    const Board& board() const { return board_; }
    const Board& pressesLeft() const { return left_; }

private:
    Rules rules_;
    Board board_;
    Board left_;
};

/// Quiet patterns: added up, added to a solution, or used as tests of a board.
class QuietExercise {
public:
    enum class Part { Patterns, Solutions, Parities };

    /// The study must have a quiet pattern.
    QuietExercise(Study study, Part part);
    Part part() const { return part_; }
    /// The patterns to choose from: the quiet ones, or in Part::Parities the invariants.
    const std::vector<Board>& listed() const;

    /// How often a pattern is in the sum.
    int taken(int pattern) const { return taken_[pattern]; }
    void takeAgain(int pattern);
    Board presses() const;
    /// Makes the next press of presses(). False if none was left.
    bool pressOne();
    void rewind() { made_ = study_.rules.blank(); }
    Board board() const { return study_.rules.afterPresses(start_, made_); }
    Board pressesLeft() const { return difference(made_, presses(), study_.rules.colors()); }

    void paint(int tile);
    int remainder(int invariant) const;
    std::optional<int> firstFailedTest() const;

private:
    Study study_;
    Part part_;
    Board start_;
    std::vector<int> taken_;
    Board made_;
};

/// A board whose elimination is followed step by step.
class EliminationExercise {
public:
    explicit EliminationExercise(const Study& study);
    const Board& board() const { return board_; }
    void paint(int tile);
    const EliminationTrace& trace() const { return trace_; }

    int step() const { return step_; }
    int lastStep() const { return static_cast<int>(trace_.steps().size()); }
    bool hasEnded() const { return step_ == lastStep(); }
    void goTo(int step);
    /// Makes the learner's own operation the next step. False if it would lose an equation.
    bool operate(RowOperation operation);
    /// The column of an operation that the learner chose.
    static constexpr int chosenByHand = -1;
    /// Whether the learner has reduced the matrix with no step made for them but to sort the rows.
    bool isReducedByHand() const;

    Board solution() const { return trace_.solution(solution_); }
    void showNextSolution() { ++solution_; }

private:
    EliminationTrace traced() const;

    Rules rules_;
    Board board_;
    EliminationTrace trace_;
    int step_ = 0;
    int solution_ = 0;
};

} // namespace lightsout
