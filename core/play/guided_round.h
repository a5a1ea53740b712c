#pragma once

#include "core/coach/crux.h"
#include "core/coach/help_request.h"
#include "core/play/play_search.h"
#include "core/play/round.h"

namespace lightsout {

/// A round, together with what is known about winning it: the par, a guide from the present
/// position, and the hint or nudge that the player has asked for.
///
/// It never searches by itself. It says which search and which help it lacks, and takes the results
/// when they come. After every call, all that it holds is true of the present position.
class GuidedRound {
public:
    /// `par` is a solution that is known to be shortest.
    explicit GuidedRound(Round round = Round(), std::optional<Solution> par = {});

    const Round& round() const { return round_; }
    /// Lets `step` change the round. Returns what it returns: whether it did anything.
    bool change(const std::function<bool(Round&)>& step);
    void setMilliseconds(int milliseconds) { round_.setMilliseconds(milliseconds); }
    /// The score of a win. Nullopt until the par is known, and if there is none to record.
    std::optional<Score> claimScore();

    std::optional<PlaySearch> wantedSearch() const;
    /// The search that may prove the par. There must be a par.
    PlaySearch proof() const;
    void take(const PlaySearch& search, const Answer& answer);
    const std::optional<HelpRequest>& wantedHelp() const { return wantedHelp_; }
    /// Takes the coaching for wantedHelp().
    void take(const Coaching& coaching);

    /// Null until the first search ends, and in ordered play while a detour is being searched.
    const Guide* guide() const { return guide_ ? &*guide_ : nullptr; }
    void showSolution(int index);
    /// The best known solution from the start.
    const std::optional<Solution>& par() const { return par_; }
    /// Whether the game is won, and a way with fewer presses is known.
    bool hasShorterWay() const;

    /// Whether the game may take the obvious steps in this puzzle, which costs the player nothing.
    bool offersObviousSteps() const { return offersObviousSteps_; }
    /// The puzzle whose crux is wanted. Nullopt unless it may be a logic puzzle.
    std::optional<Question> wantedCrux() const;
    void take(std::optional<Crux> crux);
    /// Null unless reasoning alone is known to win, so that there is just one solution.
    const Crux* crux() const { return crux_ ? &*crux_ : nullptr; }
    /// Whether the puzzle's depth is shown in place of its par, or will be once it is known.
    bool goesByDepth() const { return crux_ || wantedCrux(); }
    bool offersCrux() const { return game().isWon() && crux_ && crux_->isWorthShowing(); }
    /// After a win, the crux takes the place of the solution.
    bool showsCrux() const { return offersCrux() && round_.showsOverlay(); }

    /// The hint or nudge for this very position. Null unless help is wanted and worked out.
    const Coaching* coaching() const { return coaching_ ? &*coaching_ : nullptr; }
    /// Whether a hint is the press that the nudges lead to, which need not be on a shortest way.
    bool hintFollowsNudges() const;
    /// How much of the coaching is told. A hint tells all.
    Rung rung() const;
    /// The tile that the coaching is about, once the player has been told it.
    std::optional<int> toldTile() const;
    /// The tip whose moves the next nudge makes for the player, if it has come to that.
    std::optional<Tip> tipToCarryOut() const;
    /// The last look-up in the chase table, which stays so that nobody has to remember it.
    const std::optional<Tip::Lookup>& lookup() const { return lookup_; }
    /// The colour that the coaching leads to, in a puzzle where any one colour wins.
    std::optional<int> aimedColor() const;

private:
    /// In ordered play, a sequence that wins and the position that it starts from.
    struct Route {
        Question from;
        Answer answer;
    };

    const Game& game() const { return round_.game(); }
    void keepPar(const Answer& fromStart);
    void catchUp();
    void followRoutes();
    void followChaseTable();
    std::optional<HelpRequest> helpRequest() const;

    Round round_;
    std::optional<Solution> par_;
    std::vector<Board> atPar_; // every known solution at par
    std::optional<Guide> guide_;
    std::vector<Route> routes_; // the latest detour's, if any, and then the one from the start
    std::optional<HelpRequest> wantedHelp_;
    std::optional<Coaching> coaching_;
    std::optional<Tip::Lookup> lookup_;
    bool offersObviousSteps_;
    bool hasSoughtCrux_ = false;
    std::optional<Crux> crux_;
};

} // namespace lightsout
