#pragma once

#include "core/answer/diagnosis.h"
#include "core/answer/question.h"

namespace lightsout {

/// The answer to a question under any rules and for any goal.
struct Judgement {
    Board target{}; // of those that win, the one that the diagnosis is about
    /// Ordered play gets no obstacle, and a witness only if free play could not win either.
    Diagnosis diagnosis{};
    bool isOpen = false; // ordered play was neither solved nor proven impossible

    const std::optional<Solution>& solution() const { return diagnosis.solution; }
    bool hasWitness() const { return diagnosis.witness.area() > 0; }
    bool hasObstacle() const { return diagnosis.obstacle.tiles.area() > 0; }
};

Judgement judge(Solver& solver, const Question& question, const SearchLimits& limits);
/// The same with no copy of the start, which may be huge.
Judgement judge(Solver& solver, const Puzzle& puzzle, const SearchLimits& limits);

/// Of two answers to one question.
bool isAsGood(const Judgement& later, const Judgement& earlier);
/// Whether more time could prove it shortest. Ordered play runs out of memory and not of time.
inline bool mayBeProvenLater(const Rules& rules, const Solution& solution) {
    return !solution.shortest && !rules.isOrdered();
}

/// The puzzle with the one target that was judged.
Puzzle aimedAt(Puzzle puzzle, const Board& target);

} // namespace lightsout
