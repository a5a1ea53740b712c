#pragma once

#include "core/picture/tile_reader.h"
#include "ui/tasks/background.h"

#include <QImage>

namespace lightsout {

/// An image of a board, and where its corners are.
struct Screenshot {
    enum class Grid { Unknown, Found, PlacedByHand };

    QImage image;
    Quad corners;
    Grid grid = Grid::Unknown;
    Board doubtful{};

    /// With its corners around the middle, ready to be dragged.
    static Screenshot of(const QImage& image, const Layout& layout);
    bool isRead() const { return grid != Grid::Unknown; }
    /// Reads the tiles within the corners, and notes those in doubt.
    Board read(const Rules& rules);
};

/// Whether boards under these rules look alike, so that a reading holds for both.
bool looksAlike(const Rules& first, const Rules& second);

struct GridQuestion {
    QImage image;
    Rules rules;

    bool operator==(const GridQuestion& other) const {
        return image.cacheKey() == other.image.cacheKey() && looksAlike(rules, other.rules);
    }
};

struct GridAnswer {
    Result<Quad> corners;
    /// A size at which there is a grid, if there is none at the size that was asked for.
    std::optional<Size> likelySize{};
};

GridAnswer locateGrid(const GridQuestion& question, Workbench& bench);

} // namespace lightsout
