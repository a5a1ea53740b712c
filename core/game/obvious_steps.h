#pragma once

#include "core/game/game.h"

// A step is obvious if one lamp forces it: just one open tile still reaches that lamp. It follows
// from the player's own marks, so after a wrong mark the obvious steps are wrong too.

namespace lightsout {

struct ObviousStep {
    int lamp = 0;
    std::vector<Move> moves; // a cross, or as many presses as the lamp needs
};

/// The next obvious step. It lies beside the latest move if it can, so that a run can be followed.
std::optional<ObviousStep> obviousStep(const Game& game);

/// Whether the game may take the obvious steps for the player. It may not where they alone win.
bool offersObviousSteps(const Puzzle& puzzle);

} // namespace lightsout
