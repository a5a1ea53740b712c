#pragma once

#include "core/copy/board_eye.h"
#include "core/copy/search_plan.h"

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

/// The pieces of a whole screen that its plan says to search now. With `last`, the only small piece
/// is that board's place.
std::vector<QRect> piecesToSearch(const ScreenPicture& picture, const std::optional<BoardEye>& last,
                                  SearchPlan& plan, const WorkAllowance& allowance);

/// The boards in the first of these pieces that has any. With `last`, only that board or its
/// successor.
std::vector<BoardEye::Found> searchScreen(const ScreenPicture& picture,
                                          const std::vector<QRect>& pieces,
                                          const std::optional<BoardEye>& last,
                                          const std::stop_token& stop);

/// The boards on a whole screen that lie outside `known`, which may be empty.
std::vector<BoardEye::Found> boardsBesides(ScreenPicture picture, const QRect& known,
                                           const std::stop_token& stop);

} // namespace lightsout
