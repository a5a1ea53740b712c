#pragma once

#include "core/solver/chase.h"
#include "ui/modes/mode.h"
#include "ui/modes/play/adviser.h"
#include "ui/modes/play/play_clock.h"
#include "ui/storage/game_shelf.h"

namespace lightsout {

/// The game being played, the help that is on show, and their place in saved progress.
class PlayController : public QObject {
    Q_OBJECT

public:
    PlayController(Context& context, QObject* owner);
    ~PlayController() override;

    const Source& source() const { return source_; }
    const Game& game() const { return game_; }
    const Adviser& adviser() const { return adviser_; }
    Background& proof() { return adviser_.proof(); }
    Background& dealer() { return dealer_; }
    const PlayClock& clock() const { return clock_; }
    Win result() const;

    /// Deals first, if the source has only a recipe.
    void open(const Source& source);
    /// Another of the same kind; after a puzzle that was not dealt, one under its rules.
    Recipe nextRecipe() const;
    bool hasPrevious() const { return shelf_.hasPrevious(); }
    void backToPrevious();

    void play(Move move);
    void undo();
    void redo();
    /// The clock runs only while the player is here.
    void setPresent(bool present);

    void askHint();
    bool wantsHint() const { return wantsHint_; }
    std::optional<int> hint() const;
    const std::optional<ChaseStep>& chaseStep() const { return chaseStep_; }

    void setOverlay(bool on);
    bool showsOverlay() const { return overlay_; }
    void showSolution(int index) { adviser_.show(index); }
    void setWatching(bool on);
    bool isWatching() const { return watch_.isActive(); }

signals:
    void puzzleChanged();
    /// A game that only "previous" can bring back was left unfinished.
    void leftHalfPlayed();
    void changed();

private:
    void deal(const Recipe& recipe);
    void leave(bool keepsInReach, GameShelf::End end = GameShelf::End::Near);
    void resume(const GameShelf::Entry& entry);
    void begin(const Source& source, const Attempt& attempt,
               const std::optional<Solution>& known = {});
    Attempt attempt() const;
    bool isBegun() const { return helped_ || !game_.history().empty(); }
    void keep();
    void keep(const std::optional<Attempt>& attempt);
    void moved();
    void recordWin();
    void watchOnePress();

    Context& context_;
    Source source_ = Source::of({}, Source::Kind::Dealt);
    std::string identity_;
    Game game_;
    Adviser adviser_{game_, this};
    PlayClock clock_;
    Attempt kept_; // as this running copy last read or wrote it
    bool helped_ = false;
    bool counted_ = false;
    Attempt beforeReplay_; // so that undoing a restart after a win does not forget its help

    bool wantsHint_ = false;
    bool overlay_ = false;
    std::optional<Chaser> chaser_;
    std::optional<ChaseStep> chaseStep_;
    QTimer watch_;
    Background dealer_{this};
    GameShelf shelf_;
};

} // namespace lightsout
