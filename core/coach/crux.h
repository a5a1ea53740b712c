#pragma once

#include "core/answer/question.h"
#include "core/coach/tip.h"
#include "core/solver/workbench.h"

namespace lightsout {

/// The hardest step of a puzzle that reasoning alone wins.
struct Crux {
    static constexpr int chain = 4;

    int depth = 0; // the lamps that the step takes together, or `chain` if they are more than three
    Game position; // with every easier step before it made, and for a chain with its tags laid
    std::vector<int> lamps; // in the order to follow them
    Tip tip;                // the step, or the end of its chain

    /// Whether the step is more than obvious, and there are words and letters for it.
    bool isWorthShowing() const {
        constexpr int mostLetters = 26;
        const bool isChain = tip.reason == Tip::Reason::ChainEnd &&
                             position.rules().levers().empty() && std::ssize(lamps) <= mostLetters;
        return depth > 1 && (tip.reason == Tip::Reason::Forced || isChain);
    }
};

/// Whether a puzzle has the locks, the free order and the single goal of a logic puzzle.
bool mayBeLogic(const Puzzle& puzzle);

/// Nullopt if the puzzle is won already, has no solution, or needs a choice. Otherwise every press
/// is forced, so it has just one solution.
std::optional<Crux> cruxOf(const Question& question, Workbench& bench);

} // namespace lightsout
