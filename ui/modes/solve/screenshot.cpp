#include "ui/modes/solve/screenshot.h"

#include "core/picture/tile_look.h"
#include "ui/intake/images.h"

#include <QPolygonF>

namespace lightsout {

Screenshot Screenshot::of(const QImage& image, const Rules& rules) {
    const QImage small = scaledDown(image, 2'560);
    const QRectF middle = partFor(small.size(), rules.layout());
    const double margin = std::min(middle.width(), middle.height()) / 8;
    return {small,
            {rules, Quad::rectangle(middle.left() + margin, middle.top() + margin,
                                    middle.right() - margin, middle.bottom() - margin)}};
}

QImage Screenshot::partAt(const Rules& rules, int tile) const {
    const Spot centre = rules.layout().centre(tile);
    QPolygonF middles; // the middles of the tile's sides, which keep askew neighbours out
    for (const Spot step : {Spot{0.5, 0}, {-0.5, 0}, {0, 0.5}, {0, -0.5}}) {
        const Point point =
            pointIn(sighting.corners, rules.layout(), {centre.x + step.x, centre.y + step.y});
        middles << QPointF(point.x, point.y);
    }
    return image.copy(middles.boundingRect().toRect() & image.rect());
}

bool looksAlike(const Rules& first, const Rules& second) {
    return first.allOn() == second.allOn() && first.spec().grid == second.spec().grid;
}

GridAnswer locateGrid(const GridQuestion& question, Workbench& bench) {
    if (!question.isOfAnySize)
        return findBoards(question.image, question.rules, bench.stop());
    std::vector<Sighting> found = findBoards(question.image, question.rules.colors(), bench.stop());
    // The size that is set may place a board whose edges do not show, or find one of a single row.
    if ((found.empty() || !found[0].hasSureEdges) && canBeSeen(question.rules))
        if (GridAnswer sized = findBoards(question.image, question.rules, bench.stop());
            sized && (found.empty() || sized->front().hasSureEdges))
            return sized;
    return found.empty() ? GridAnswer(Error(Fault::NoBoardInImage)) : found;
}

} // namespace lightsout
