#pragma once

// What `solve` prints about one puzzle.

#include "core/answer/answer.h"

namespace lightsout::cli {

struct Report {
    const Puzzle& puzzle;
    bool hasInput;
    Answer answer;
    std::optional<SolutionList> all{};
    std::optional<Board> doubtful{};    ///< if it was read from an image
    std::optional<Board> mendedStart{}; ///< by changing some of those, if it has no solution
};

void printReportAsJson(const Report& report);
void printReport(const Report& report);

} // namespace lightsout::cli
