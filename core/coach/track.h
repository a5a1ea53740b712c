#pragma once

#include "core/solver/solver.h"

namespace lightsout {

/// The best solutions that are known from the start of a puzzle.
struct Shortest {
    std::vector<Board> solutions; // all of one length
    bool isProven = false;
    bool isComplete = false; // there is no other of that length
    bool isOnly = false;     // nor of any length

    static Shortest around(const Solution& best, Solver& solver, const std::stop_token& stop = {});
    /// The one for which the fewest of these presses and marks would have to go.
    const Board& nearestTo(const Board& presses, const Board& marks) const;
};

/// How what stands compares with the shortest solutions.
struct Track {
    bool isOn = false;    // one of them has all the presses, and none of the marked tiles
    int strayPresses = 0; // that none of them has
    int strayMarks = 0;   // on tiles that all of them press
    bool isSure = false;  // else it speaks only of the best solutions that are known
    bool isOfOnlySolution = false;

    static Track of(const Board& presses, const Board& marks, const Shortest& shortest);
};

/// The pressed and marked tiles that this solution disagrees with.
std::vector<int> straysFrom(const Board& solution, const Board& presses, const Board& marks);

} // namespace lightsout
