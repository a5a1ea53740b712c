#pragma once

// The tasks that lessons end with. They are the same whatever rules a lesson was read under.

#include "core/board/puzzle.h"
#include "core/learn/topic.h"

namespace lightsout {

/// A task that is done by pressing on a board of its own.
class BoardTask {
public:
    /// The task for a topic. Nullopt if that task is done in the lesson itself.
    static std::optional<BoardTask> of(Topic topic);
    Topic topic() const { return topic_; }
    const Puzzle& puzzle() const { return puzzle_; }
    /// The presses that made the start, in order.
    const std::vector<int>& scramble() const { return scramble_; }

    void press(int tile);
    const Board& presses() const { return presses_; }
    Board board() const { return puzzle_.rules.afterPresses(puzzle_.start, presses_); }

    /// Whether a press was wrong, in a task where each one has to be right.
    bool hasFailed() const { return hasFailed_; }
    bool isDone() const { return board() == puzzle_.target && !presses_.isBlank() && !hasFailed(); }

private:
    BoardTask(Topic topic, const RuleSpec& spec, std::vector<int> scramble);

    Topic topic_;
    std::vector<int> scramble_;
    Puzzle puzzle_;
    Board presses_;
    bool hasFailed_ = false;
};

/// Whether no classic square up to this largest side has a higher nullity.
bool isQuietestSquare(int side, int largest);

} // namespace lightsout
