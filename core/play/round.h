#pragma once

#include "core/coach/coach.h"
#include "core/game/tools.h"
#include "core/play/progress.h"

namespace lightsout {

/// A win, ready to be entered in whatever progress there is.
struct Score {
    Source source;
    Win win;
    bool isFirstOfAttempt = false; // undoing and redoing a win must not count it again

    void enterIn(Progress& progress, const std::string& identity, Day today = {}) const;
};

/// One go at a puzzle: its moves, the help that was taken, its score, and what is kept of it.
class Round {
public:
    explicit Round(Source source = Source::of({}, Source::Kind::Dealt), Attempt attempt = {},
                   bool wasWonBefore = false);
    /// A round for a reopened puzzle. Its attempt goes on unless won; a play-test starts clean.
    static Round reopening(const Source& source, const Attempt& kept, bool wasWonBefore = false);

    const Source& source() const { return source_; }
    const Game& game() const { return game_; }
    /// Goes on with the same puzzle from another source, such as a level in another language.
    void setSource(Source source);

    /// play(), undo() and redo() return false, and change nothing, when they cannot be done. A
    /// restart begins a fresh try with no help taken, and undoing it brings the old try back. A
    /// press that would change nothing is no move.
    bool play(Move move);
    /// Plays those of these moves that can be made, as one step for Undo.
    bool playAll(const std::vector<Move>& moves, bool continuesLastStep = false);
    /// Makes the moves of a nudge's tip for the player.
    bool carryOut(const Tip& tip);
    bool undo();
    bool redo();

    /// The tool in the player's hand. A win puts it down.
    PlayTool tool() const { return tool_; }
    void setTool(PlayTool tool) {
        tool_ = offersTool(game_.rules(), tool) ? tool : PlayTool::Press;
    }
    /// Whether the board shows what the plan would make of it, and not the game.
    bool showsPlan() const { return tool_ == PlayTool::Mark && game_.rules().isOrdered(); }

    /// 1 for each press whose wires are still secret. What a press showed stays known after Undo
    /// and Restart, and a win shows all. Empty if the rules hide no wires.
    Board unseen() const;

    int milliseconds() const { return notes_.milliseconds; }
    void setMilliseconds(int milliseconds) { notes_.milliseconds = milliseconds; }
    /// The clock runs until the win. It starts when a level, a daily puzzle or a logic puzzle comes
    /// on show, since thinking is most of the work there, and for any other at the first move.
    bool isTimed() const;

    /// A pause covers the board and stops the clock, until the player goes on or does anything
    /// else.
    void setPaused(bool isPaused) { isPaused_ = isPaused && !game_.isWon(); }
    bool isPaused() const { return isPaused_; }

    /// Nudges give a reason, so they are only for levels and for boards with locks.
    bool offersNudges() const;
    bool earnsStars() const;
    /// A hint and nudges hold until the next move.
    void askHint();
    bool wantsHint() const { return wantsHint_; }
    void askNudge();
    int nudges() const { return nudges_; }
    /// Shows a level's tip that was held back, which is no help as far as stars go.
    void askTip() {
        hasAskedTip_ = true;
        isPaused_ = false;
    }
    bool hasAskedTip() const { return hasAskedTip_; }
    /// Shows the solution. After a win it shows the shortest way or the crux, at no cost to that
    /// win.
    void setOverlay(bool on);
    bool showsOverlay() const { return overlay_; }
    bool isReplay() const { return notes_.retried; }

    /// Whether a person designed the puzzle, as against the game's levels and deals.
    bool isFromSomeone() const {
        return source_.kind == Source::Kind::Opened || source_.kind == Source::Kind::Playtest;
    }
    /// Whether this is someone's puzzle that hides a photo or message, which outweighs the score.
    bool isGift() const;
    /// Whether a story shows before the board, as it does until it is put aside or play begins.
    bool tellsStory() const;
    void putStoryAside() { isStoryRead_ = true; }

    /// The win: one star, two without Hint or Solution, and three at par with no help at all.
    Win result(int par) const;
    /// The score of a win, which marks the attempt as counted. Nullopt if there is none to record.
    std::optional<Score> claimScore(int par);

    /// The attempt to save, or nullopt if there is nothing worth saving.
    std::optional<Attempt> attemptToKeep() const;
    bool isHalfPlayed() const { return game_.played() > 0 && !game_.isWon(); }
    /// The attempt to save as the player goes on to another puzzle, or nullopt to forget it.
    std::optional<Attempt> attemptOnLeaving(bool willBeBack) const;

private:
    Attempt attempt() const;
    bool isBegun() const { return notes_.helped || notes_.nudged || !game_.history().empty(); }
    bool isWorthKeeping() const { return isBegun() || notes_.milliseconds >= 1'000; }
    bool isEarnedWin() const { return game_.isWon() && !game_.wasWatched(); }
    void moved();

    Source source_;
    Game game_;
    Attempt notes_;                     // all of the attempt but the moves, which the game has
    std::optional<Attempt> earlierTry_; // the notes from before the last restart
    PlayTool tool_ = PlayTool::Press;
    bool wantsHint_ = false;
    int nudges_ = 0;
    bool overlay_ = false;
    bool isPaused_ = false;
    bool isStoryRead_ = false;
    bool hasAskedTip_ = false;
};

} // namespace lightsout
