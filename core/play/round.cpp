#include "core/play/round.h"

#include <utility>

namespace lightsout {

void Score::enterIn(Progress& progress, const std::string& identity) const {
    progress.record(source, identity, win);
    if (isFirstOfAttempt)
        progress.tallies[kindOfGame(source)].add(win);
}

Round::Round(Source source, const Attempt& attempt)
    : source_(std::move(source)), game_(attempt.replay(source_.puzzle())),
      milliseconds_(attempt.milliseconds), helped_(attempt.helped), counted_(attempt.counted) {}

Round Round::reopening(const Source& source, const Attempt& kept) {
    const Round round(source, kept);
    return source.kind == Source::Kind::Playtest || round.game().isWon() ? Round(source) : round;
}

bool Round::play(Move move) {
    const bool wasWon = game_.isWon();
    const Attempt before{.played = game_.played(),
                         .milliseconds = milliseconds_,
                         .helped = helped_ || (earlierWin_ && earlierWin_->helped)};
    if (!game_.play(move))
        return false;
    if (wasWon) {
        earlierWin_ = before;
        helped_ = counted_ = overlay_ = false;
        milliseconds_ = 0;
    }
    moved();
    return true;
}

bool Round::undo() {
    if (!game_.undo())
        return false;
    if (earlierWin_ && game_.isWon()) {
        helped_ |= earlierWin_->helped;
        counted_ = true;
        milliseconds_ = earlierWin_->milliseconds;
    }
    moved();
    return true;
}

bool Round::redo() {
    if (!game_.redo())
        return false;
    moved();
    return true;
}

bool Round::isTimed() const {
    return (game_.pressCount() > 0 || milliseconds_ > 0) && !game_.isWon();
}

void Round::askHint() {
    if (!game_.isWon())
        wantsHint_ = helped_ = true;
}

void Round::setOverlay(bool on) {
    overlay_ = on;
    helped_ |= on && !game_.isWon();
}

Win Round::result(int par) const {
    return {game_.pressCount(), par, milliseconds_ / 1'000, helped_};
}

std::optional<Score> Round::claimScore(int par) {
    if (!game_.isWon() || game_.pressCount() == 0 || source_.kind == Source::Kind::Playtest)
        return std::nullopt;
    return Score{source_, result(par), !std::exchange(counted_, true)};
}

std::optional<Attempt> Round::attemptToKeep() const {
    return source_.kind != Source::Kind::Playtest && isBegun() ? std::optional(attempt())
                                                               : std::nullopt;
}

std::optional<Attempt> Round::attemptOnLeaving(bool willBeBack) const {
    // Leafing away and back must not erase help that was taken before the first press.
    const bool mayBeOpenedAgain =
        source_.kind != Source::Kind::Dealt && !game_.isWon() && isBegun();
    return willBeBack || isHalfPlayed() || mayBeOpenedAgain ? std::optional(attempt())
                                                            : std::nullopt;
}

Attempt Round::attempt() const {
    Attempt now{game_.history(), game_.played(), milliseconds_, helped_, counted_};
    // The moves of an earlier win are left out, or undoing back to it would count it afresh.
    if (const int won = earlierWin_ ? earlierWin_->played : 0;
        won > 0 && now.played > won && now.moves[won].kind == Move::Kind::Restart) {
        now.moves.erase(now.moves.begin(), now.moves.begin() + won + 1);
        now.played -= won + 1;
    }
    return now;
}

void Round::moved() {
    wantsHint_ = false;
    setOverlay(overlay_);
}

} // namespace lightsout
