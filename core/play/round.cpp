#include "core/play/round.h"

#include <utility>

namespace lightsout {

void Score::enterIn(Progress& progress, const std::string& identity, Day today) const {
    progress.record(source, identity, win);
    if (isFirstOfAttempt) {
        progress.tallies[kindOfGame(source)].add(win);
        progress.history[today].add(win);
    }
}

Round::Round(Source source, Attempt attempt, bool wasWonBefore)
    : source_(std::move(source)), game_(attempt.replay(source_.puzzle())),
      notes_(std::move(attempt)) {
    notes_.moves.clear();
    notes_.retried |= wasWonBefore && game_.history().empty();
}

Round Round::reopening(const Source& source, const Attempt& kept, bool wasWonBefore) {
    if (source.kind == Source::Kind::Playtest)
        return Round(source);
    const Round round(source, kept, wasWonBefore);
    return round.game_.isWon() ? Round(source, {}, wasWonBefore) : round;
}

bool Round::play(Move move) {
    const Rules& rules = game_.rules();
    const bool isPress = move.kind == Move::Kind::Press || move.kind == Move::Kind::Watched;
    const bool wasWon = isEarnedWin();
    // A plan shows what its presses would do.
    if (!game_.allows(move) ||
        (move.kind == Move::Kind::Plan && rules.hidesWires() && !notes_.seen.contains(move.tile)))
        return false;
    const bool showsWires = isPress && rules.hidesWires() && notes_.seen.insert(move.tile).second;
    if (changesNothing(game_, move))
        return showsWires;

    game_.play(move);
    if (move.kind == Move::Kind::Restart) {
        Attempt fresh{.milliseconds = wasWon ? 0 : notes_.milliseconds,
                      .counted = !wasWon && notes_.counted,
                      .retried = wasWon || notes_.retried,
                      .seen = notes_.seen};
        earlierTry_ = std::exchange(notes_, std::move(fresh));
        earlierTry_->played = game_.played() - 1;
        overlay_ = false;
    }
    moved();
    return true;
}

bool Round::playAll(const std::vector<Move>& moves, bool continuesLastStep) {
    bool hasPlayed = false;
    for (const Move move : moves) {
        if (!game_.allows(move))
            continue;
        if (hasPlayed || continuesLastStep)
            game_.play({Move::Kind::And});
        hasPlayed = play(move);
    }
    return hasPlayed;
}

bool Round::carryOut(const Tip& tip) {
    const bool hasPlayed = playAll(tip.moves);
    if (tip.reason == Tip::Reason::Link) { // the chain goes on, past the rung that says "on track"
        askNudge();
        askNudge();
    }
    return hasPlayed;
}

bool Round::undo() {
    const bool wasWon = game_.isWon();
    if (!game_.undo())
        return false;
    overlay_ &= !wasWon; // what was shown of the win must not give the solution away
    if (earlierTry_ && game_.played() <= earlierTry_->played) {
        notes_.helped |= earlierTry_->helped;
        notes_.nudged |= earlierTry_->nudged;
        notes_.counted |= earlierTry_->counted;
        notes_.milliseconds = std::max(notes_.milliseconds, earlierTry_->milliseconds);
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

Board Round::unseen() const {
    const Rules& rules = game_.rules();
    if (!rules.hidesWires())
        return {};
    Board unseen = rules.blank();
    for (const int position : rules.pressableTiles())
        unseen.set(position, game_.isWon() || notes_.seen.contains(position) ? 0 : 1);
    return unseen;
}

bool Round::isTimed() const {
    const bool isForThinking = source_.kind == Source::Kind::Level ||
                               source_.kind == Source::Kind::Daily || game_.rules().hasLocks();
    return (isForThinking || game_.allows({Move::Kind::Restart}) || notes_.milliseconds > 0) &&
           !game_.isWon() && !tellsStory() && !isPaused_;
}

bool Round::offersNudges() const {
    return source_.kind == Source::Kind::Level || game_.rules().hasLocks();
}

bool Round::earnsStars() const {
    return source_.kind == Source::Kind::Level || source_.kind == Source::Kind::Daily;
}

void Round::askHint() {
    if (game_.isWon())
        return;
    wantsHint_ = notes_.helped = true;
    isPaused_ = false;
    nudges_ = 0;
}

void Round::askNudge() {
    if (game_.isWon())
        return;
    notes_.nudged = true;
    wantsHint_ = isPaused_ = false;
    ++nudges_;
}

void Round::setOverlay(bool on) {
    overlay_ = on;
    isPaused_ = false;
    notes_.helped |= on && !game_.isWon();
}

void Round::setSource(Source source) {
    source_ = std::move(source);
    game_.setCaption(source_.puzzle().caption);
}

bool Round::isGift() const {
    return isFromSomeone() && game_.puzzle().hasSurprise();
}

bool Round::tellsStory() const {
    return !source_.story().empty() && !isStoryRead_ && !isBegun();
}

Win Round::result(int par) const {
    Win win{game_.standing(), par, notes_.milliseconds / 1'000, notes_.helped, notes_.nudged};
    const int unhelped = win.nudged || !win.atPar() ? 2 : 3;
    win.earned = win.helped ? 1 : unhelped;
    if (game_.wasWatched()) // the player did not win it
        win.earned = 0;
    return win;
}

std::optional<Score> Round::claimScore(int par) {
    if (!isEarnedWin() || game_.standing() == 0 || source_.kind == Source::Kind::Playtest)
        return std::nullopt;
    return Score{source_, result(par), !std::exchange(notes_.counted, true)};
}

std::optional<Attempt> Round::attemptToKeep() const {
    return source_.kind != Source::Kind::Playtest && isWorthKeeping() ? std::optional(attempt())
                                                                      : std::nullopt;
}

std::optional<Attempt> Round::attemptOnLeaving(bool willBeBack) const {
    const bool mayBeOpenedAgain =
        source_.kind != Source::Kind::Dealt && !isEarnedWin() && isWorthKeeping();
    return willBeBack || isHalfPlayed() || mayBeOpenedAgain ? std::optional(attempt())
                                                            : std::nullopt;
}

Attempt Round::attempt() const {
    Attempt now = notes_;
    now.moves = game_.history();
    now.played = game_.played();
    // The moves of an earlier win are left out, or undoing back to it would count it afresh.
    if (const int won = earlierTry_ && earlierTry_->counted ? earlierTry_->played : 0;
        won > 0 && now.played > won && now.moves[won].kind == Move::Kind::Restart) {
        now.moves.erase(now.moves.begin(), now.moves.begin() + won + 1);
        now.played -= won + 1;
    }
    return now;
}

void Round::moved() {
    wantsHint_ = false;
    nudges_ = 0;
    setOverlay(overlay_ && !game_.isWon());
    if (game_.isWon())
        tool_ = PlayTool::Press;
}

} // namespace lightsout
