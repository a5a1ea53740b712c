#pragma once

#include "core/game/progress.h"

namespace lightsout {

/// A win, ready to be entered in whatever progress there is.
struct Score {
    Source source;
    Win win;
    bool isFirstOfAttempt = false; // undoing and redoing a win must not count it again

    void enterIn(Progress& progress, const std::string& identity) const;
};

/// One go at a puzzle: its moves, the help that was taken, its score, and what is kept of it.
class Round {
public:
    explicit Round(Source source = Source::of({}, Source::Kind::Dealt),
                   const Attempt& attempt = {});
    /// For a puzzle that is opened anew: `kept` goes on unless it was won. A play-test starts
    /// clean.
    static Round reopening(const Source& source, const Attempt& kept);

    const Source& source() const { return source_; }
    const Game& game() const { return game_; }

    /// Each returns false, and changes nothing, when it cannot be done. A restart after a win
    /// begins a fresh attempt, and undoing it brings the old one back.
    bool play(Move move);
    bool undo();
    bool redo();

    int milliseconds() const { return milliseconds_; }
    void setMilliseconds(int milliseconds) { milliseconds_ = milliseconds; }
    /// From the first press to the win.
    bool isTimed() const;

    /// It holds until the next move.
    void askHint();
    bool wantsHint() const { return wantsHint_; }
    void setOverlay(bool on);
    bool showsOverlay() const { return overlay_; }

    Win result(int par) const;
    /// Nullopt unless there is a win to record.
    std::optional<Score> claimScore(int par);

    /// Nullopt if there is nothing worth saving.
    std::optional<Attempt> attemptToKeep() const;
    bool isHalfPlayed() const { return game_.played() > 0 && !game_.isWon(); }
    /// The same as the player goes on to another puzzle, where nullopt means that it is forgotten.
    std::optional<Attempt> attemptOnLeaving(bool willBeBack) const;

private:
    Attempt attempt() const;
    bool isBegun() const { return helped_ || !game_.history().empty(); }
    void moved();

    Source source_;
    Game game_;
    int milliseconds_ = 0;
    bool helped_ = false;
    bool counted_ = false;
    std::optional<Attempt> earlierWin_; // before the last restart, without its moves
    bool wantsHint_ = false;
    bool overlay_ = false;
};

} // namespace lightsout
