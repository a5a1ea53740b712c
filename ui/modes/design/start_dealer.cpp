#include "ui/modes/design/start_dealer.h"

#include "core/edit/scrambling.h"
#include "core/generate/hidden_drawing.h"

namespace lightsout {

StartDealer::StartDealer(Context& context, const Draft& draft, QObject* owner)
    : Background(owner), context_(context), draft_(draft) {
    connect(this, &Background::changed, this, &StartDealer::keepStoppedStart);
}

void StartDealer::deal(const Puzzle& wanted, bool placesLocks) {
    run(
        [wanted, placesLocks, seed = context_.random.next()](Workbench& bench) {
            Random random(seed);
            return dealtToDifficulty(wanted, placesLocks, random, bench);
        },
        [this, dealtAs = wanted.dealtAs](const Result<Deal>& deal) { take(deal, dealtAs); });
}

void StartDealer::dealWiring(int par) {
    run(
        [par, puzzle = draft_.puzzle(), seed = context_.random.next()](Workbench& bench) {
            Random random(seed);
            return rewired(puzzle, par, random, bench);
        },
        [this](const Result<Deal>& deal) { take(deal, std::nullopt); });
}

void StartDealer::replaceStopgap(bool placesLocks) {
    run(
        [puzzle = draft_.puzzle(), placesLocks, seed = context_.random.next()](Workbench& bench) {
            Random random(seed);
            return withStopgapReplaced(puzzle, placesLocks, random, bench);
        },
        [this](const Replacement& replacement) {
            emit amended(withStartOf(replacement.puzzle, replacement.puzzle.dealtAs));
            if (replacement.refusal)
                context_.notices.refuse(*replacement.refusal);
        });
}

void StartDealer::replaceLeftStopgap() {
    if (!isBusy() && hasStopgapStart(draft_.puzzle()))
        replaceStopgap(isLogicDesign(draft_.puzzle()));
}

void StartDealer::take(const Result<Deal>& deal, std::optional<Difficulty> dealtAs) {
    if (deal)
        return emit dealt(withStartOf(deal->puzzle, dealtAs));
    replaceLeftStopgap(); // the failed deal may have cut off the one for a stopgap
    context_.notices.refuse(deal.error());
}

/// After Stop, the stopgap on show becomes the designer's own start. If it still claimed a
/// difficulty, the next edit or launch would deal it anew.
void StartDealer::keepStoppedStart() {
    if (gaveUp() && hasStopgapStart(draft_.puzzle()))
        emit amended(withStartOf(draft_.puzzle(), std::nullopt));
}

Puzzle StartDealer::withStartOf(const Puzzle& other, std::optional<Difficulty> dealtAs) const {
    Puzzle next = draft_.puzzle();
    next.rules = other.rules;
    next.start = other.start;
    next.dealtAs = dealtAs;
    return withDrawingHidden(next);
}

} // namespace lightsout
