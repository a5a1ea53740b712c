#pragma once

// An Answer in the shape that earlier releases gave it, for programs that were written then.

#include "core/answer/answer.h"
#include "core/answer/diagnosis.h"

namespace lightsout {

struct Judgement {
    Board target{};
    Diagnosis diagnosis{};
    bool isOpen = false;

    static Judgement of(const Answer& answer) {
        return {answer.target,
                {answer.solution(), answer.witness.value_or(Board()), answer.obstacle},
                answer.isOpen};
    }
    const std::optional<Solution>& solution() const { return diagnosis.solution; }
    bool hasWitness() const { return diagnosis.witness.area() > 0; }
    bool hasObstacle() const { return diagnosis.obstacle.tiles.area() > 0; }
};

inline Judgement judge(Solver& solver, const Question& question, const SearchLimits& limits) {
    return Judgement::of(answerTo(solver, question, limits));
}
inline Judgement judge(Solver& solver, const Puzzle& puzzle, const SearchLimits& limits) {
    return Judgement::of(answerTo(solver, puzzle, limits));
}
inline bool isAsGood(const Judgement& later, const Judgement& earlier) {
    const auto answerOf = [](const Judgement& each) {
        Answer answer = each.solution() ? Answer::of(*each.solution()) : Answer();
        answer.isOpen = each.isOpen;
        answer.obstacle = each.diagnosis.obstacle;
        return answer;
    };
    return isNoWorse(answerOf(later), answerOf(earlier));
}

} // namespace lightsout
