#pragma once

#include "core/answer/solved_pack.h"
#include "ui/export/sheet.h"

namespace lightsout {

struct WorksheetOptions {
    static constexpr int mostPerPage = 12;

    int perPage = 6; ///< a page holds fewer where the tiles would be too small to work on
    bool hasKey = false;
};

/// Prints numbered puzzles, then their key on separate pages. Pictures and messages stay out.
void printWorksheets(Sheet& sheet, const SolvedPack& pack, WorksheetOptions options);

} // namespace lightsout
