#pragma once

// What `solve` prints about one puzzle.

#include "core/answer/judgement.h"

namespace lightsout::cli {

struct Answer {
    const Puzzle& puzzle;
    bool hasInput;
    Judgement judgement;
    HugeCount solutionCount; // in free play, for one target
    std::optional<SolutionList> all{};
    std::optional<Board> doubtful{};    ///< if it was read from an image
    std::optional<Board> mendedStart{}; ///< by changing some of those, if it has no solution
};

void printAnswerAsJson(const Answer& answer);
void printAnswer(const Answer& answer);

} // namespace lightsout::cli
