#pragma once

#include "core/solver/solver.h"

namespace lightsout {

/// The best solutions that are known from the start of a puzzle.
struct Shortest {
    std::vector<Board> solutions; // all of one length
    bool isProven = false;
    bool isComplete = false; // no other solution has that length
    bool isOnly = false;     // there is no other solution of any length

    static Shortest around(const Solution& best, Solver& solver, const std::stop_token& stop = {});
    /// The solution that disagrees with the fewest of these presses and marks.
    const Board& nearestTo(const Board& presses, const Board& marks) const;
};

/// How the player's presses and marks compare with the shortest solutions.
struct Track {
    bool isOn = false;    // some shortest solution has all the presses, and no marked tile
    int strayPresses = 0; // presses that no shortest solution has
    int strayMarks = 0;   // marks on tiles that every shortest solution presses
    bool isSure = false;  // if false, the track covers only the best solutions that are known
    bool isOfOnlySolution = false;
    bool hasStrayTag = false; // which is looked for only where there is just one solution

    static Track of(const Board& presses, const Board& marks, const Shortest& shortest);
};

/// The pressed and marked tiles that this solution disagrees with.
std::vector<int> straysFrom(const Board& solution, const Board& presses, const Board& marks);

} // namespace lightsout
