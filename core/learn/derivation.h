#pragma once

#include "core/board/puzzle.h"
#include "core/learn/topic.h"
#include "core/solver/trace.h"

namespace lightsout {

/// A lesson in which the learner works a small board out by its equations. It is a run of stages,
/// each of which asks for one thing. The boards have two colours.
class Derivation {
public:
    enum class Ask {
        Tiles,        // click the tiles that reach the lamp of `row`
        Need,         // say whether their presses must add up to 0 or to 1
        RowOfTwo,     // click a row that has just two ones
        SumOfOne,     // add two rows whose sum has a single one
        Sum,          // add `other` to `row`
        Elimination,  // clear the columns
        Rank,         // count the rows that still say something
        FreePresses,  // count the presses that no row fixes
        Solutions,    // count the solutions
        EveryChoice,  // set the free presses in every way
        Look,         // look at the last solution, and go on
        QuietPattern, // press the tiles in which the first two solutions differ
        SomePresses,  // press anything, to see that an odd count stays odd
        Win,          // press the tiles that solve the equations
        Nothing       // the lesson is done
    };
    struct Stage {
        Ask ask = Ask::Nothing;
        int row = 0;
        int other = 0;
    };

    /// Nullopt for a topic that is taught in another way.
    static std::optional<Derivation> of(Topic topic);

    Topic topic() const { return topic_; }
    const Puzzle& puzzle() const { return puzzle_; }
    const Stage& stage() const { return stages_[stageIndex_]; }
    int stageIndex() const { return stageIndex_; }
    bool isDone() const { return stage().ask == Ask::Nothing; }

    // Each of these returns false, and changes nothing, if it is not what the stage asks for.
    bool clickTile(int tile);
    bool clickRow(int row);
    bool addRow(int other, int row);
    bool answer(int number);
    bool clearColumn();
    bool goOn() { return stage().ask == Ask::Look && goOnIf(true); }

    const EliminationTrace& trace() const { return trace_; }
    /// The matrix as it stands. A row that is being written has only the ones that were clicked.
    EliminationTrace::State matrix() const;
    /// The rows that are written whole, from the top.
    int writtenRows() const;
    /// The row that the learner has just made or chosen, or is writing.
    std::optional<int> rowInHand() const;
    /// The column that was cleared last, while elimination is under way.
    std::optional<int> columnInHand() const;
    /// The row operations that cleared the column in hand.
    const std::vector<RowOperation>& clearingSteps() const { return clearingSteps_; }
    /// What two different rows would add up to.
    EliminationTrace::Equation sumOf(int other, int row) const;
    /// The free columns, from when they have been counted or are to be chosen.
    std::vector<int> knownFreeColumns() const;

    /// The rows that the standing presses make true, in the lesson that ticks them.
    std::vector<int> tickedRows() const;

    /// The solutions that the learner has come upon, in that order.
    const std::vector<Board>& found() const { return found_; }
    /// The presses that the board shows as still to be made. Empty if it shows none.
    Board pressesToMake() const;
    const Board& standing() const { return standing_; }
    Board board() const { return puzzle_.rules.afterPresses(puzzle_.start, standing_); }

private:
    Derivation(Topic topic, Puzzle puzzle, std::vector<Stage> stages);

    bool isWriting() const { return stage().ask == Ask::Tiles || stage().ask == Ask::Need; }
    bool hasReached(Ask ask) const;

    Board quietPattern() const { return added(trace_.solution(0), trace_.solution(1), 2); }
    bool pickTile(int tile);
    bool flipFreePress(int tile);
    bool press(int tile);
    void noteSolution();
    /// Goes on to the next stage if this one is complete. Returns true, for a right move.
    bool goOnIf(bool isComplete);

    Topic topic_;
    Puzzle puzzle_;
    std::vector<Stage> stages_;
    int stageIndex_ = 0;
    EliminationTrace trace_;
    int step_ = 0; // the operations of the trace that are made
    std::vector<RowOperation> clearingSteps_;
    std::optional<int> rowInHand_;
    Board picked_;   // the tiles clicked for the row that is being written
    int choice_ = 0; // a bit for each free press
    std::vector<Board> found_;
    Board standing_;
    int pressCount_ = 0;
};

} // namespace lightsout
