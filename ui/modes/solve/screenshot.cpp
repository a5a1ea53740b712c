#include "ui/modes/solve/screenshot.h"

#include "core/algebra/cancellation.h"
#include "ui/intake/board_finder.h"
#include "ui/intake/images.h"

namespace lightsout {

Screenshot Screenshot::of(const QImage& image, const Layout& layout) {
    const QImage small = scaledDown(image, 2'560);
    const QRectF middle = partFor(small.size(), layout);
    const double margin = std::min(middle.width(), middle.height()) / 8;
    return {small, Quad::rectangle(middle.left() + margin, middle.top() + margin,
                                   middle.right() - margin, middle.bottom() - margin)};
}

Board Screenshot::read(const Rules& rules) {
    TileReading reading = readTiles(pixelsOf(image), corners, rules);
    doubtful = std::move(reading.doubtful);
    return std::move(reading.board);
}

bool looksAlike(const Rules& first, const Rules& second) {
    return first.allOn() == second.allOn();
}

GridAnswer locateGrid(const GridQuestion& question, Workbench& bench) {
    GridAnswer answer{findBoard(question.image, question.rules)};
    for (const int side : {5, 3, 4, 6, 7, 8, 9, 10}) {
        if (answer.corners || answer.likelySize)
            break;
        throwIfStopped(bench.stop());
        if (findBoard(question.image, *Rules::make({.size = {side, side}})))
            answer.likelySize = {side, side};
    }
    return answer;
}

} // namespace lightsout
