#pragma once

#include "core/edit/draft.h"
#include "core/generate/recipe.h"
#include "ui/modes/mode.h"
#include "ui/tasks/background.h"

namespace lightsout {

/// Deals starts for the draft's puzzle in hand, in the background. Its owner puts them in the
/// draft.
class StartDealer : public Background {
    Q_OBJECT

public:
    StartDealer(Context& context, const Draft& draft, QObject* owner);

    /// Deals a start as hard as `wanted.dealtAs`.
    void deal(const Puzzle& wanted, bool placesLocks);
    /// Deals new wires that leave one solution, and a start with this par.
    void dealWiring(int par);
    void replaceStopgap(bool placesLocks);
    /// Replaces the start if it is a stopgap that no deal under way will replace.
    void replaceLeftStopgap();

signals:
    /// The puzzle with a start that the designer asked for.
    void dealt(const lightsout::Puzzle& puzzle);
    /// The puzzle without its stopgap. This belongs to the edit that called for the stopgap, so it
    /// is no step of its own for Undo.
    void amended(const lightsout::Puzzle& puzzle);

private:
    void take(const Result<Deal>& deal, std::optional<Difficulty> dealtAs);
    void keepStoppedStart();
    /// The puzzle in hand, whose words may have changed meanwhile, with the rules and start of
    /// `other`.
    Puzzle withStartOf(const Puzzle& other, std::optional<Difficulty> dealtAs) const;

    Context& context_;
    const Draft& draft_;
};

} // namespace lightsout
