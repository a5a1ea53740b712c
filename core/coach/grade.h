#pragma once

// How hard a puzzle is, by what it takes to solve it at par. Par alone says little: a blind chase
// wins some boards of par 15, and three presses can hide each other well.

#include "core/board/puzzle.h"

namespace lightsout {

/// Ways to solve a puzzle, easiest first. A puzzle is graded with the first that solves it.
enum class Technique {
    Sight,   // no two presses share a lamp
    Overlap, // the press that mends the most is always a right one
    Chase,   // blindly, from some side
    TopRow,  // a chase, after the right presses in the first row
    Trim,    // Chase or TopRow, and then a quiet pattern
    Depth1,  // every press is forced, by so many lamps at a time
    Depth2,
    Depth3,
    Choices, // where nothing is forced
    Order,   // the presses of free play, in an order that is allowed
    Detour   // an allowed order, with more presses than free play needs
};

/// The name of a technique, such as "top-row".
std::string_view nameOf(Technique technique);

struct Grade {
    Technique technique = Technique::Sight;
    int par = 0;
    /// The presses, and more for each that is hidden, each hard step, each choice and each detour.
    /// It orders the puzzles of one kind, and means little between kinds.
    int effort = 0;
    bool operator==(const Grade&) const = default;
};

/// The grade of a puzzle. Nullopt unless its par is proven and is at least 1.
std::optional<Grade> gradeOf(const Puzzle& puzzle);

/// For each way to turn or mirror the tiles onto themselves, other than leaving them, where each
/// tile goes. Levers stay.
std::vector<std::vector<int>> symmetriesOf(const Rules& rules);

} // namespace lightsout
