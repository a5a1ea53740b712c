#pragma once

#include "core/board/puzzle.h"

namespace lightsout {

struct Move {
    enum class Kind { Press, TakeBack, Restart };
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
    bool isWon() const { return board_ == puzzle_.target; }

    int pressCount() const { return pressCount_; }
    /// How often each tile stands pressed, modulo the number of colours.
    const Board& netPresses() const { return netPresses_; }

    bool allows(Move move) const;
    /// Each of these returns false, and changes nothing, when it cannot be done.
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
    void press(int tile, int times);

    Puzzle puzzle_;
    std::vector<Move> history_;
    int played_ = 0;

    Board board_;
    Board netPresses_;
    std::vector<int> pressesOn_;
    int pressCount_ = 0;
};

} // namespace lightsout
