#pragma once

#include "core/answer/answer.h"
#include "core/copy/watched_rules.h"

#include <chrono>

// Watching another game as it is played, to show the next press on it.
//
// The watch is fed glimpses of the board. A change is believed once it has been seen twice, if it
// is what a press should do. Any other change may be part of an animation, so it must first rest
// for a moment. It is then taken for a new level, or for a press under other rules. If the glimpses
// stay in doubt, the window has moved or is covered, and the board must be found anew.

namespace lightsout {

/// One reading of the board's place on the screen.
struct Glimpse {
    Board colors;
    Board doubtful{};
    bool isDisturbed = false;     // the tiles' edges are not where they were
    bool isMoving = false;        // the picture differs from the one before
    bool isRedrawn = false;       // the drawings that show each tile's reach are others
    std::optional<int> pointer{}; // the tile that the pointer is on
};

/// A board that a search of the screen has found.
struct FoundBoard {
    Rules grid; // only its grid, size, holes and number of colours mean anything
    Glimpse glimpse;
    int likelyWinner = 0;
    bool isSameGame = false;   // it has the grid and the colours of the board before
    bool hasOwnShapes = false; // the tiles show that each has a reach of its own, as in Flip
};

class GameWatch {
public:
    enum class Phase {
        Seeking,  // the board has to be found
        Ordering, // presses are asked for, to see the order of the colours
        Learning, // each tile is asked for once
        Solving,  // question() awaits its answer
        Following,
        Won,       // every tile has the winning colour
        Unsolvable // under rules that were seen tile by tile
    };
    /// Why the rules are being learned.
    enum class Cause { Surprise, OwnShapes, NoSolution };
    static constexpr std::chrono::minutes patience{5};

    /// `setRules` are the first guess, if they fit the board that is found and allow any order.
    explicit GameWatch(Rules setRules = {}) : setRules_(std::move(setRules)) {}

    void find(const FoundBoard& found);
    /// While the board is sought, a glimpse counts only if it shows the board just as it was.
    void see(const Glimpse& glimpse);
    /// Notes that the board's place cannot be looked at, as on a locked screen.
    void loseSight() { isSeeking_ = true; }
    /// Gives the board up, so that the next one to be found is taken for another game.
    void forgetBoard() { *this = GameWatch(setRules_); }
    void pass(std::chrono::milliseconds time) { unchangedFor_ += time; }
    /// Whether nothing has changed for so long that watching should stop.
    bool isIdle() const { return unchangedFor_ >= patience; }

    /// False until a board is found, and again once another game has taken its place.
    bool hasBoard() const { return colors_.area() > 0; }
    Phase phase() const;
    /// Whether the latest glimpse showed the board just as it is believed to be.
    bool isSteady() const { return isSteady_ && !isSeeking_; }
    /// Whether the board was won when it was last seen.
    bool hasWon() const;
    /// Whether the board went out of sight at the last press, as in a game that covers it with its
    /// win.
    bool mayHaveWon() const {
        return isSeeking_ && pressesLeft() == 1 && pointerAtChange_ == nextTile();
    }
    /// The tile to press. Nullopt unless the watch is steady.
    std::optional<int> ring() const { return isSteady() ? nextTile() : std::nullopt; }
    const Board& colors() const { return colors_; }
    const WatchedRules& rules() const { return rules_; }
    Cause cause() const { return cause_; }
    /// While learning: the player says that the ringed tile changes nothing.
    void skipTile();

    int winner() const { return winner_; }
    void aimAtNextColor();

    std::optional<Question> question() const;
    /// Takes the answer to question().
    void take(const Answer& answer);
    int pressesLeft() const { return plan_ ? plan_->sum() : 0; }
    bool isShortest() const { return isShortest_; }

private:
    std::optional<int> nextTile() const;
    std::optional<Board> withoutHover(const Glimpse& glimpse) const;
    void noteIfUnglowing(const Glimpse& glimpse);
    Board changeTo(const Board& colors) const;
    bool isExpected(const Board& colors) const;
    void believe(const Board& colors);
    bool hasFewerColors(const Board& colors, bool isPress) const;
    std::optional<int> pressedTile(const Board& change) const;
    void follow(const Board& presses);
    bool isLikelyPress(const Board& change, int tile) const;
    void meetNewLevel();
    void beginLearning(Cause cause, std::optional<int> suspect = {});
    void dropPlan();

    Rules setRules_;
    WatchedRules rules_;
    Cause cause_ = Cause::Surprise;
    bool hasOwnShapes_ = false;
    Board colors_;
    int winner_ = 0;
    bool isWinnerChosen_ = false;
    std::optional<Board> plan_; // the presses that are left
    bool isShortest_ = false;
    bool isUnsolvable_ = false;
    int levelsInARow_ = 0; // changes taken for a new level, with no press between them

    bool isSeeking_ = true;
    bool isSteady_ = false;
    std::optional<Board> pending_; // what the latest glimpses showed; nullopt if they were in doubt
    int repeats_ = 0;              // how many of them there were
    int stillRepeats_ = 0;         // and how many of those had no movement

    std::optional<int> pointerAtChange_;
    std::optional<int> lastPointer_;
    std::set<int> unglowingColors_; // that have been read rightly under a pointer at rest
    std::chrono::milliseconds unchangedFor_{};
};

} // namespace lightsout
