#include "core/play/guided_round.h"

#include "core/coach/level_coach.h"
#include "core/game/obvious_steps.h"

namespace lightsout {

GuidedRound::GuidedRound(Round round, std::optional<Solution> par)
    : round_(std::move(round)), par_(std::move(par)),
      offersObviousSteps_(lightsout::offersObviousSteps(game().puzzle())) {}

bool GuidedRound::change(const std::function<bool(Round&)>& step) {
    const bool hasChanged = step(round_);
    if (hasChanged)
        catchUp();
    return hasChanged;
}

std::optional<Score> GuidedRound::claimScore() {
    return par_ ? round_.claimScore(par_->length()) : std::nullopt;
}

std::optional<PlaySearch> GuidedRound::wantedSearch() const {
    using enum PlaySearch::Kind;
    if (!guide_ && routes_.empty())
        return PlaySearch{FromStart, Question::of(game().puzzle()), par_};
    if (!guide_)
        return PlaySearch{FromHere, game().question()};
    if (guide_->needsSearch())
        return PlaySearch{FromHere, game().question(), Solution{guide_->best()}};
    return std::nullopt;
}

PlaySearch GuidedRound::proof() const {
    return {PlaySearch::Kind::Proof, Question::of(game().puzzle()), par_};
}

void GuidedRound::take(const PlaySearch& search, const Answer& answer) {
    const Rules& rules = game().rules();
    if (search.kind == PlaySearch::Kind::FromHere) {
        if (rules.isOrdered())
            routes_ = {{search.question, answer}, routes_.back()};
        else
            guide_->update(answer);
    } else {
        if (answer.isWinnable())
            keepPar(answer);
        // Once play has begun, a proof leaves hints with the solution that the player follows.
        if (search.kind == PlaySearch::Kind::FromStart || game().pressCount() == 0)
            guide_.emplace(answer, rules.blank(), rules.colors());
        if (rules.isOrdered())
            routes_ = {{search.question, answer}};
    }
    catchUp();
}

void GuidedRound::take(const Coaching& coaching) {
    coaching_ = coaching;
    followChaseTable();
}

std::optional<Question> GuidedRound::wantedCrux() const {
    return !hasSoughtCrux_ && mayBeLogic(game().puzzle())
               ? std::optional(Question::of(game().puzzle()))
               : std::nullopt;
}

void GuidedRound::take(std::optional<Crux> crux) {
    crux_ = std::move(crux);
    hasSoughtCrux_ = true;
}

void GuidedRound::showSolution(int index) {
    if (guide_ && guide_->isWinnable())
        guide_->show(index);
}

bool GuidedRound::hasShorterWay() const {
    return game().isWon() && par_ && par_->length() < game().standing();
}

bool GuidedRound::hintFollowsNudges() const {
    // With the solution on show, the ring must be on one of its dots.
    return round_.offersNudges() && !round_.showsOverlay() && round_.unseen().isBlank();
}

Rung GuidedRound::rung() const {
    if (round_.wantsHint() || !coaching_)
        return Rung::Tile;
    const Rung reached = rungAfter(round_.nudges(), *coaching_);
    if (coaching_->tip.moves.empty())
        return reached;
    // A tip with moves names no tile, however often the player asked while it was being found.
    return std::min(reached,
                    coaching_->tip.reason == Tip::Reason::Settle ? Rung::Where : Rung::Why);
}

std::optional<int> GuidedRound::toldTile() const {
    return coaching_ && rung() == Rung::Tile ? std::optional(coaching_->tip.tile) : std::nullopt;
}

std::optional<Tip> GuidedRound::tipToCarryOut() const {
    if (round_.wantsHint() || !coaching_ || coaching_->tip.moves.empty() ||
        rungAfter(round_.nudges() + 1, *coaching_) != Rung::Tile)
        return std::nullopt;
    return coaching_->tip;
}

std::optional<int> GuidedRound::aimedColor() const {
    if (!wantedHelp_ || !wantedHelp_->anyColorWins)
        return std::nullopt;
    return wantedHelp_->puzzle.target.highest();
}

void GuidedRound::keepPar(const Answer& fromStart) {
    par_ = fromStart.best();
    atPar_ = fromStart.solutions;
    std::erase_if(atPar_, [this](const Board& other) { return other.sum() > par_->length(); });
}

void GuidedRound::catchUp() {
    if (!routes_.empty())
        followRoutes();
    else if (guide_)
        guide_->follow(game().netPresses());
    if (std::optional<HelpRequest> request = helpRequest(); request != wantedHelp_) {
        wantedHelp_ = std::move(request);
        coaching_.reset();
    }
    followChaseTable();
}

void GuidedRound::followRoutes() {
    const Question now = game().question();
    guide_.reset();
    for (const auto& [from, answer] : routes_) {
        if (std::optional<Answer> rest = restOf(answer, from, now)) {
            guide_.emplace(std::move(*rest), game().netPresses(), game().rules().colors());
            return;
        }
    }
}

void GuidedRound::followChaseTable() {
    if (game().standing() == 0)
        lookup_.reset();
    if (coaching_ && coaching_->tip.lookup && rung() >= Rung::Where) {
        lookup_ = coaching_->tip.lookup;
    } else if (round_.source().idea() == LevelIdea::Plain) { // it would give other ideas away
        if (std::optional<Tip::Lookup> given = freeLookupInLevel(game()))
            lookup_ = std::move(given);
    }
}

std::optional<HelpRequest> GuidedRound::helpRequest() const {
    const bool isHint = round_.wantsHint();
    if (!guide_ || !guide_->isWinnable() || game().isWon() ||
        (isHint ? guide_->needsSearch() : round_.nudges() == 0))
        return std::nullopt;

    const Puzzle& puzzle = game().puzzle();
    const bool givesReason = !isHint || hintFollowsNudges();
    const bool isFromHere = !givesReason || puzzle.rules.isOrdered();
    Solution solution{.presses = par_ ? par_->presses : Board(),
                      .shortest = par_ && par_->shortest};
    if (isFromHere)
        solution = {.presses = guide_->best(), .sequence = guide_->sequence()};
    else if (puzzle.anyColor) // aim at the colour that the player has come closest to
        solution.presses = Shortest{atPar_}.nearestTo(game().netPresses(), game().marks());
    const Board& from = isFromHere ? game().board() : puzzle.start;
    const Board target =
        puzzle.anyColor ? puzzle.rules.afterPresses(from, solution.presses) : puzzle.target;
    return HelpRequest{
        .puzzle = {puzzle.rules, puzzle.start, target},
        .moves = {game().history().begin(), game().history().begin() + game().played()},
        .isHint = isHint,
        .givesReason = givesReason,
        .solution = solution,
        .anyColorWins = puzzle.anyColor,
        .levelIdea = round_.source().idea(),
        .unseen = round_.unseen().nonZeroTiles()};
}

} // namespace lightsout
