#pragma once

// What `solve` prints about one puzzle.

#include "core/game/judgement.h"

namespace lightsout::cli {

struct Answer {
    const Puzzle& puzzle;
    bool hasInput;
    Judgement judgement;
    HugeCount solutionCount; // in free play, for one target
    std::optional<SolutionList> all{};
};

void printAnswerAsJson(const Answer& answer);
void printAnswer(const Answer& answer);

} // namespace lightsout::cli
