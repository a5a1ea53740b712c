#pragma once

#include "core/board/rules.h"

#include <QImage>

namespace lightsout {

/// Where the coach points. The rest of the board is dimmed.
struct Spotlight {
    std::vector<int> area{};
    std::vector<int> lamps{};     // lettered from A
    std::map<int, int> reaches{}; // for some tiles, a bit for each of those lamps that it reaches
    std::vector<int> ruledOut{};
    std::optional<int> leave{}; // the tile to leave alone

    /// "AC" for the first and third bit.
    static QString lettersOf(int bits) {
        QString letters;
        for (char16_t letter = u'A'; bits != 0; bits /= 2, ++letter)
            if (bits % 2 == 1)
                letters += QChar(letter);
        return letters;
    }
    bool isOn() const { return !area.empty() || !lamps.empty(); }
    bool operator==(const Spotlight&) const = default;
};

/// Everything that a board shows. A layer that is left empty shows nothing.
struct Scene {
    Rules rules{};
    Board board = rules.blank();
    QImage picture{}; // that fully lit tiles show their part of
    Board presses{};  // the solution overlay
    Board witness{};  // weights
    Board suspects{}; // tiles that are in the way, or in doubt
    Board goal{};     // a rim in the goal's colour, on each tile that differs from it
    Board standing{}; // the player's presses
    Board marks{};    // and pencil marks
    Spotlight spotlight{};
    std::optional<int> hint{};
    bool flat = false;     // tiles are set one by one here, so they do not look like buttons
    bool numbered = false; // rows and columns
    bool framed = false;   // like a painting, with panels over it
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
