#pragma once

#include "core/answer/answer.h"

namespace lightsout::cli {

struct Report {
    const Puzzle& puzzle;
    bool hasInput;
    Answer answer;
    std::optional<SolutionList> all{};
    std::optional<Board> doubtful{};    ///< the unsure tiles, if the board came from an image
    std::optional<Board> mendedStart{}; ///< a solvable start, made by changing unsure tiles
};

void printReportAsJson(const Report& report);
void printReport(const Report& report);

} // namespace lightsout::cli
