#include "core/coach/chain_exercise.h"

#include "core/coach/logic.h"
#include "core/coach/reasoner.h"

namespace lightsout {

Result<ChainExercise> ChainExercise::deal(const Rules& rules, Random& random) {
    const Result<Deal> dealt = dealLogic({.rules = rules, .logic = true, .chains = true}, random);
    return dealt ? Result<ChainExercise>(ChainExercise(*dealt)) : dealt.error();
}

ChainExercise::ChainExercise(const Deal& dealt)
    : game_(dealt.puzzle), solution_(dealt.solution.presses) {
    goOnToNextQuestion();
}

bool ChainExercise::answer(bool yes) {
    const std::vector<int>& tiles = question_.area;
    if (!question() || yes != (tiles.size() == 2 ? solution_[tiles[0]] == solution_[tiles[1]]
                                                 : question_.presses > 0))
        return false;
    carryOut(question_);
    goOnToNextQuestion();
    return true;
}

void ChainExercise::carryOut(const Tip& tip) {
    for (const Move move : tip.moves)
        game_.play(move);
    if (tip.moves.empty())
        game_.play({tip.presses > 0 ? Move::Kind::Press : Move::Kind::Pencil, tip.tile});
}

void ChainExercise::goOnToNextQuestion() {
    while (!game_.isWon()) {
        question_ = Reasoner(game_, solution_, {}).nextStep();
        if (question_.reason == Tip::Reason::Link || question_.reason == Tip::Reason::ChainEnd)
            return;
        carryOut(question_);
    }
}

} // namespace lightsout
