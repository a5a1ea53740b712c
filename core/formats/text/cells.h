#pragma once

#include "core/formats/text/lines.h"

#include <span>

namespace lightsout::text {

/// A cell in one spelling: lower case, and "1" for "1.0". An empty cell is an empty string.
using Symbol = std::string;

struct Row {
    int line = 0;
    std::vector<Symbol> cells;
    QString text; // as it was written
    bool ofTarget = false;

    int width() const { return static_cast<int>(cells.size()); }
};

Symbol symbolOf(QStringView cell);
std::vector<Symbol> charactersOf(QStringView run);
bool isNumber(const Symbol& symbol);
/// Whether the symbol means off to everyone: a dot, a zero, "false", an empty cell and the like.
bool meansEmpty(const Symbol& symbol);
/// 1 2 3, A B C, c0 c1 c2, or any of them backwards.
bool isSequence(std::span<const Symbol> cells);
/// Whether cells could be tiles: numbers and empty ones, or at most two symbols.
bool looksLikeTiles(std::span<const Symbol> cells);
bool isRuleLine(const Row& row);

/// A row for each line, or several if the line holds a whole board.
std::vector<Row> splitCells(const std::vector<Line>& lines);

} // namespace lightsout::text
