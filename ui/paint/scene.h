#pragma once

#include "core/board/rules.h"

#include <QImage>

namespace lightsout {

/// Everything that a board shows. A layer that is left empty shows nothing.
struct Scene {
    Rules rules{};
    Board board = rules.blank();
    QImage picture{}; // that fully lit tiles show their part of
    Board presses{};  // the solution overlay
    Board witness{};  // weights
    Board suspects{}; // tiles that are in the way, or in doubt
    Board goal{};     // a chip in the goal's colour, on each tile that differs from it
    std::optional<int> hint{};
    bool flat = false;     // tiles are set one by one here, so they do not look like buttons
    bool numbered = false; // rows and columns
    bool won = false;
};

inline int valueIn(const Board& layer, int tile) {
    return tile < layer.area() ? layer[tile] : 0;
}

/// What passes over a scene: the pointer, the keyboard's place, and animations.
struct Effects {
    struct Turn {
        int from = 0;
        double progress = 0;
    };
    std::vector<int> outlined{};
    std::optional<int> focus{};
    std::map<int, Turn> turning{};
    double celebration = 1; // its progress, if the scene is won
};

} // namespace lightsout
