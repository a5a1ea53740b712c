#pragma once

#include "ui/export/sheet.h"

#include <span>

namespace lightsout {

struct Figure {
    Scene scene;
    QString caption{};
};

/// One puzzle or one key: boards side by side, between some words.
struct Entry {
    static constexpr double gap = 0.25 * Sheet::inch; // between two entries

    QString heading;
    QString above{};
    std::vector<Figure> figures{};
    QString below{};
};

/// Prints entries in equal slots under a header. A page holds fewer than `perPage` where the tiles
/// would be too small.
void printPages(Sheet& sheet, std::span<const Entry> entries, int perPage,
                const Sheet::Content& printHeader);

} // namespace lightsout
