#pragma once

#include "core/picture/tile_reader.h"
#include "ui/services/background.h"

#include <QImage>

namespace lightsout {

/// An image of a board, and where its corners are.
class Screenshot : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const QImage& image() const { return image_; }
    bool isEmpty() const { return image_.isNull(); }
    const Quad& corners() const { return corners_; }
    const Board& doubtful() const { return doubtful_; }
    /// Why the grid was not found, until the user places it.
    const std::optional<Error>& failure() const { return failure_; }
    /// A size at which there is a grid, if there is none at the size that was asked for.
    const std::optional<Size>& likelySize() const { return likelySize_; }
    bool isSearching() const { return search_.isBusy(); }

    void load(const QImage& image, const Rules& rules);
    void clear();
    /// Corners that the user placed stay where they are.
    void setRules(const Rules& rules);
    /// Ignored unless they are convex.
    void setCorners(const Quad& corners);
    void trust(int tile);

signals:
    void located();
    void read(const lightsout::Board& board);

private:
    void locate();
    void readAgain();

    QImage image_;
    Pixels pixels_;
    Rules rules_;
    Quad corners_;
    bool placedByHand_ = false;
    Board doubtful_;
    std::optional<Error> failure_;
    std::optional<Size> likelySize_;
    Background search_{this};
};

} // namespace lightsout
