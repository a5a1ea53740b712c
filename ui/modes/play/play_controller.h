#pragma once

#include "core/play/guided_round.h"
#include "ui/modes/mode.h"
#include "ui/modes/play/play_clock.h"
#include "ui/paint/scene.h"
#include "ui/storage/game_shelf.h"
#include "ui/tasks/inquiry.h"

namespace lightsout {

/// Joins a Round to what core cannot have: the clock, background searches and saved progress.
class PlayController : public QObject {
    Q_OBJECT

public:
    PlayController(Context& context, QObject* owner);
    ~PlayController() override;

    const GuidedRound& guided() const { return guided_; }
    const Round& round() const { return guided_.round(); }
    const Source& source() const { return round().source(); }
    const Game& game() const { return round().game(); }
    Background& search() { return search_; }
    bool wasSearchStopped() const { return search_.gaveUp(); }
    /// The longer search for a par that a quick one could not prove.
    Background& proof() { return proof_; }
    void searchOn() { prove(true); }
    Background& dealer() { return dealer_; }
    const PlayClock& clock() const { return clock_; }
    Win result() const { return round().result(guided_.par() ? guided_.par()->length() : 0); }
    /// Whether the win on show was the last that its pack lacked.
    bool hasCompletedPack() const { return completedPack_ && game().isWon(); }
    /// Whether the win on show ends a gift.
    bool showsFinale() const { return hasEndedGift_ && game().isWon(); }
    const QImage& picture() const { return picture_; }
    int actsOfShow() const;

    /// Opens a puzzle, and deals it first if the source has only a recipe.
    void open(const Source& source);
    Mode::Reply take(const Incoming& incoming);
    /// The recipe for another game like this one, or under its rules if the puzzle was not dealt.
    Recipe nextRecipe() const;
    /// The recipe that More games opens on, so that one which could not be dealt is not lost.
    Recipe recipeToEdit() const { return refused_.value_or(nextRecipe()); }
    /// Goes on to whatever follows this puzzle, and returns the mode that shows it.
    ModeId goOn();
    bool hasPrevious() const { return shelf_.hasPrevious(); }
    void backToPrevious();
    /// Takes the games of a backup. Its current one goes on, unless one has been begun here.
    void restore(const SavedGames& games);
    /// Gives a level its words in the language that is spoken now.
    void translateLevel();

    void play(Move move);
    /// Plays the moves as one step for Undo. False if none could be made.
    bool playAll(const std::vector<Move>& moves, bool continuesLastStep = false);
    void undo() { move(&Round::undo); }
    void redo() { move(&Round::redo); }
    /// Sets whether the player is at the game. The clock runs only while they are.
    void setPresent(bool present);

    void askHint() { adjust(&Round::askHint); }
    void askNudge();
    /// Whether a level's tip gives its route away, and so waits to be the first nudge.
    bool holdsTipBack() const;
    void setPaused(bool isPaused);
    void setTool(PlayTool tool) {
        adjust([=](Round& round) { round.setTool(tool); });
    }
    void putStoryAside() { adjust(&Round::putStoryAside); }
    void setOverlay(bool on);
    void showSolution(int index);
    void setWatching(bool on);
    bool isWatching() const { return watch_.isActive(); }

signals:
    void puzzleChanged();
    /// A game that only "previous" can bring back was left unfinished.
    void leftHalfPlayed();
    void changed();

private:
    void deal(const Recipe& recipe);
    void leave(bool willBeBack, GameShelf::End end = GameShelf::End::Near);
    void resume(const GameShelf::Entry& entry);
    void begin(Round round, const std::optional<Solution>& known = {});
    void shelve();
    void move(const std::function<bool(Round&)>& step);
    void apply(const std::function<bool(Round&)>& step);
    void adjust(const std::function<void(Round&)>& change);
    void catchUp();
    void prove(bool perseveres);
    void sound(const Tune& tune);
    void runClock() { clock_.setRunning(isPresent_ && round().isTimed()); }
    void keep();
    void keep(const std::optional<Attempt>& attempt);

    bool hasWon(const Source& source) const;
    void recordWin();
    void watchOnePress();

    Context& context_;
    GuidedRound guided_;
    std::string identity_;
    QImage picture_;
    std::optional<PlaySearch> searching_; // what search_ was last given
    Background search_{this};
    Background proof_{this};
    Inquiry<HelpRequest, Coaching> coach_{this, coachingFor};
    Inquiry<Question, std::optional<Crux>> cruxSearch_{this, cruxOf};
    PlayClock clock_;
    Attempt kept_; // the attempt as this running copy last read or wrote it

    std::optional<Recipe> refused_;
    bool isPresent_ = false;
    bool completedPack_ = false;
    bool hasEndedGift_ = false;
    QTimer watch_;
    Background dealer_{this};
    Background packKeeper_{this};
    GameShelf shelf_;
};

} // namespace lightsout
