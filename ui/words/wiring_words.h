#pragma once

// What lamps and levers are called, and the table that says what each press changes.

#include "core/board/rules.h"

#include <QStringList>

namespace lightsout {

/// Whether a 3x3 map on each tile can show its links. On a board no larger than such a map, it
/// would be taken for the board itself.
bool hasLittleMaps(const Rules& rules);
inline bool hasWiringTable(const Rules& rules) {
    return rules.hasLinks() && !hasLittleMaps(rules);
}
/// Whether tiles go by their numbers, and not by row and column.
bool hasNumberedTiles(const Rules& rules);
/// Whether values show as directions.
bool hasPointers(const Rules& rules);
/// More are told apart by a digit as well.
constexpr int mostPlainDirections = 6;

/// In the order of Faces.
QStringList facesTexts();
/// "runes"
QString tilesNoun(const Rules& rules);
QString tileNoun(const Rules& rules);
/// Empty if it was given none.
QString ownName(const Rules& rules, int position);
/// "Lever A", "Rune 3", or "Sun (3)" if it has a name.
QString thingName(const Rules& rules, int position);
/// "+2", "−1"
QString amountText(int amount);

/// With fewer states, a wire may add a whole turn, which is nothing. Says how many were cut for
/// that reason, and is empty if none was.
QString cutWiresText(const Rules& before, const Rules& after);

/// "runes 1, 2, 4"
QString effectText(const Rules& rules, int position);
/// "Lever A: runes 1, 2, 4", for each press with levers first. Empty where there is no table.
QStringList wiringTable(const Rules& rules);
/// The position that each of those lines is about.
std::vector<int> pressesInTable(const Rules& rules);

} // namespace lightsout
