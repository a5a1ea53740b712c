#pragma once

#include "ui/intake/board_finder.h"
#include "ui/tasks/background.h"

namespace lightsout {

/// An image of a board, and where the board is in it.
struct Screenshot {
    enum class Grid {
        OfAnySize, ///< a grid of any size is being looked for
        OfOwnSize, ///< a grid of the size that the user set is being looked for
        Found,
        PlacedByHand
    };

    QImage image;
    Sighting sighting;
    Grid grid = Grid::OfAnySize;
    std::vector<Sighting> others{};
    TileReading reading{};

    /// Makes a screenshot whose grid corners lie around the middle, ready to be dragged.
    static Screenshot of(const QImage& image, const Rules& rules);
    bool isRead() const { return grid == Grid::Found || grid == Grid::PlacedByHand; }
    QImage partAt(const Rules& rules, int tile) const;
};

/// Whether boards under these rules look alike, so that a reading holds for both.
bool looksAlike(const Rules& first, const Rules& second);

struct GridQuestion {
    QImage image;
    Rules rules;
    bool isOfAnySize = true;

    bool operator==(const GridQuestion& other) const {
        return image.cacheKey() == other.image.cacheKey() && looksAlike(rules, other.rules) &&
               isOfAnySize == other.isOfAnySize;
    }
};

using GridAnswer = Result<std::vector<Sighting>>;

GridAnswer locateGrid(const GridQuestion& question, Workbench& bench);

} // namespace lightsout
