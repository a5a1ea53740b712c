#pragma once

#include "core/formats/text/lines.h"
#include "core/formats/text/symbols.h"

namespace lightsout::text {

struct Row {
    int line = 0;
    std::vector<Symbol> cells{};
    QString text{}; // as it was written
    bool ofTarget = false;
    bool heldLabels = false; // column labels, now gone; the line then counts as a border

    int width() const { return static_cast<int>(cells.size()); }
};

bool isBlank(const Row& row);
/// A border, such as "-----" or "+--+--+", or a line of delimiters alone.
bool isRuleLine(const Row& row);

/// A row for each line, or several if the line holds a whole board.
std::vector<Row> splitCells(const std::vector<Line>& lines);

} // namespace lightsout::text
