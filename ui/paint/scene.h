#pragma once

#include "core/board/rules.h"
#include "core/board/tags.h"

#include <QImage>
#include <QStringList>

namespace lightsout {

/// Where the coach points. The rest of the board is dimmed.
struct Spotlight {
    std::vector<int> area{};
    std::vector<int> lamps{};     // the lamps that get letters, from A
    std::map<int, int> reaches{}; // by tile, a bit for each lettered lamp that it reaches
    std::vector<int> ruledOut{};
    std::optional<int> leave{};

    std::optional<int> selected{}; // the designer's selection, which dims nothing

    bool isOn() const { return !area.empty() || !lamps.empty(); }
    bool operator==(const Spotlight&) const = default;
};

/// Everything that a board shows. A layer that is left empty shows nothing.
struct Scene {
    Rules rules{};
    Board board = rules.blank();
    QImage picture{}; // each fully lit tile shows its part of this picture
    Board presses{};  // the solution overlay
    Board witness{};  // the weights that prove there is no solution
    Board suspects{}; // tiles that are in the way, or in doubt
    Board goal{};     // a rim in the goal's colour, on each tile that differs from it
    Board standing{}; // the player's presses
    Board marks{};    // the player's pencil marks
    Tags tags{};
    Board settled{};            // lamps that no open tile reaches, and that are right
    Board stuck{};              // lamps that no open tile reaches, and that are wrong
    Board openTiles{};          // for each of the other lamps, the open tiles that reach it
    Board plan{};               // the tiles that the player still means to press, in ordered play
    Board tried{};              // the tiles whose marks were made since a checkpoint
    Board unseen{};             // presses whose effect is not known
    std::vector<int> order{};   // the order of the overlay's presses, where that matters
    std::optional<int> due{};   // what a tile must hold to be pressed now, where that matters
    std::vector<int> counted{}; // tiles that show their place in this list
    Spotlight spotlight{};
    std::optional<int> hint{};
    bool numbered = false; // rows and columns show their numbers
    bool framed = false;   // the board looks like a painting, with panels over it
    bool won = false;
    int acts = 1;        // the length of the light show after a win
    bool cutOut = false; // the plate has the holes too, so that a small picture shows the shape
    bool roomy = false;  // there is space around the tiles, to put more
    bool showsSecrets = false; // it is for the designer or a key, where secret wires show too

    /// Whether what a press changes must not show. Secret wires show only where `unseen` has a 0.
    bool hidesWiresOf(int position) const {
        return rules.hidesWires() && !showsSecrets &&
               (position >= unseen.area() || unseen[position] != 0);
    }
    bool isOpen(int tile) const;
    bool showsCountAt(int tile) const;
    bool canPressNow(int tile) const {
        return rules.canPress(tile) && (!due || board[tile] == due);
    }
    /// What the spotlight's lamps with these indices are called. They go by letters, unless the
    /// tiles show numbers.
    QString lampNames(const std::vector<int>& indices) const;
    /// The names of the spotlight's lamps that a tile reaches.
    QString lampsReachedBy(int tile) const;
    /// The steps of `order` at which a tile is pressed, such as "2,7".
    QString stepsAt(int tile) const {
        QStringList steps;
        for (int step = 0; step < std::ssize(order); ++step)
            if (order[step] == tile)
                steps << QString::number(step + 1);
        return steps.join(',');
    }
};

inline int valueIn(const Board& layer, int tile) {
    return tile < layer.area() ? layer[tile] : 0;
}

inline bool Scene::isOpen(int tile) const {
    return rules.canPress(tile) && valueIn(standing, tile) == 0 && valueIn(marks, tile) == 0;
}

inline bool Scene::showsCountAt(int tile) const {
    return tile < openTiles.area() && rules.isTile(tile) && valueIn(settled, tile) == 0 &&
           valueIn(stuck, tile) == 0;
}

/// What passes over a scene: the pointer, the keyboard's place, and animations.
struct Effects {
    struct Turn {
        int from = 0;
        double progress = 0;
    };
    struct Drag {
        int from = 0;
        Spot to;
        bool isWire = true; // false if the tile itself is dragged
    };

    std::optional<int> pointed{}; // the tile whose wires stand out
    std::optional<Drag> drag{};
    std::vector<int> outlined{};
    bool outlinesCauses = false; // the tiles that can change a lamp, and not what a press changes
    std::optional<int> focus{};
    std::map<int, Turn> turning{};
    double celebration = 1; // the progress of the light show, if the scene is won
};

} // namespace lightsout
