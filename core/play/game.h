#pragma once

#include "core/answer/question.h"

namespace lightsout {

struct Move {
    enum class Kind {
        Press,
        TakeBack,
        Restart,
        Pencil,  // marks a tile as "leave alone", or rubs that mark out
        Watched, // a press that the solution made by itself
        GoOn     // from a win, to look for one with fewer presses
    };
    Kind kind = Kind::Press;
    int tile = 0;

    bool operator==(const Move&) const = default;
};

/// A puzzle being played. The position is always the start with the moves so far replayed.
class Game {
public:
    explicit Game(Puzzle puzzle = {});
    const Puzzle& puzzle() const { return puzzle_; }
    const Rules& rules() const { return puzzle_.rules; }
    const Board& board() const { return board_; }
    bool isWon() const;
    /// Whether the player has gone on from a win, and not yet won with fewer presses.
    bool isTrimming() const { return wonWith_ && !isWon(); }
    /// The presses of the win that the player has gone on from.
    const std::optional<Board>& wonWith() const { return wonWith_; }
    /// The number of presses that were made and not taken back. The score is standing().
    int pressCount() const { return pressCount_; }
    /// How often each tile stands pressed, modulo the number of colours.
    const Board& netPresses() const { return netPresses_; }
    /// The number of presses that stand. In ordered play all do, as a second undoes nothing.
    int standing() const { return rules().keepsPressesStanding() ? standing_ : pressCount_; }
    /// What is still to be solved.
    Question question() const;
    /// The present position, as a puzzle that begins here.
    Puzzle position() const;
    /// 1 for each pencilled tile. A press hides its mark for as long as it stands.
    Board marks() const;
    bool wasWatched() const { return watched_ > 0; }
    /// What a right-click does: it takes a press back where one stands, and else it pencils.
    Move secondMoveAt(int tile) const;
    bool allows(Move move) const;
    /// play(), undo() and redo() return false, and change nothing, when they cannot be done.
    bool play(Move move);
    bool undo();
    bool redo();
    bool canUndo() const { return played_ > 0; }
    bool canRedo() const { return played_ < std::ssize(history_); }

    /// The first `played()` moves stand, and the rest can be redone.
    const std::vector<Move>& history() const { return history_; }
    int played() const { return played_; }

private:
    void apply(Move move);
    void replayFromRestart();
    void press(int tile, int times);

    Puzzle puzzle_;
    std::vector<Move> history_;
    int played_ = 0;
    Board board_;
    Board netPresses_;
    std::vector<int> pressesOn_;
    int pressCount_ = 0;
    int standing_ = 0;
    int watched_ = 0;
    Board pencilled_;
    std::optional<Board> wonWith_;
};

} // namespace lightsout
