#pragma once

#include "core/board/puzzle.h"
#include "core/solver/solver.h"

#include <QString>

namespace lightsout {

enum class Subject { Board, Target, Solution };

struct PuzzleToExport {
    Puzzle puzzle;
    std::optional<Solution> solution{};
};

/// By the path's ending: .png or .svg shows the subject, and .pdf is a sheet to print, with the
/// solution on a second page if there is one.
std::optional<Error> exportPuzzle(const PuzzleToExport& exported, Subject subject,
                                  const QString& path);

} // namespace lightsout
