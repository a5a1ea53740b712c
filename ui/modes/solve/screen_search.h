#pragma once

#include "core/copy/board_eye.h"

#include <QImage>

class QScreen;

// Pictures of the screen, and the search for a board in them. Places count from the corner of their
// own screen, in Qt's device-independent pixels.

namespace lightsout {

struct ScreenPicture {
    QImage image; // null if the screen could not be read, as when it is locked
    QRect area;
    Point pointer;

    static ScreenPicture of(QScreen* screen, const QRect& area);
    /// For reading a board whose tiles are this wide. More pixels would only slow that down.
    ScreenPart forTilesOf(double pitch) const;
};

/// The board's place, with so many cells of room around it.
QRect areaOf(const BoardEye& eye, double margin);

/// Says where to search next. The whole screen comes first, whenever it has changed. A board with
/// all its tiles alike is found only where it fills much of a picture, so smaller pieces follow, a
/// few at a time. That way a search in vain never holds up a better one for long.
class SearchPlan {
public:
    /// The pieces of the screen to search now. Empty if all have been searched as the screen
    /// stands.
    std::vector<QRect> next(const ScreenPicture& picture);

private:
    std::size_t digest_ = 0;
    std::size_t piecesLeft_ = 0;
    std::size_t nextPiece_ = 0;
};

/// The boards in the first of these pieces that has any. With `last`, only that board or its
/// successor.
std::vector<BoardEye::Found> searchScreen(const ScreenPicture& picture,
                                          const std::vector<QRect>& pieces,
                                          const std::optional<BoardEye>& last,
                                          const std::stop_token& stop);

} // namespace lightsout
