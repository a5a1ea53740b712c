#pragma once

#include "core/coach/tip.h"
#include "core/generate/recipe.h"

namespace lightsout {

/// A logic puzzle in which the learner follows the chains, and all easier steps are made for them.
class ChainExercise {
public:
    static Result<ChainExercise> deal(const Rules& rules, Random& random);

    const Game& game() const { return game_; }
    /// A link, or the end of a chain. Null once the puzzle is won.
    const Tip* question() const { return game_.isWon() ? nullptr : &question_; }
    /// Answers "they are the same" for a link, or "press it" for an end, or the reverse. A right
    /// answer is carried out, and a wrong one changes nothing.
    bool answer(bool yes);

private:
    explicit ChainExercise(const Deal& dealt);
    void carryOut(const Tip& tip);
    void goOnToNextQuestion();

    Game game_;
    Board solution_;
    Tip question_;
};

} // namespace lightsout
