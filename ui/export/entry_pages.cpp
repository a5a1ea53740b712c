#include "ui/export/entry_pages.h"

#include "ui/paint/plate_painter.h"
#include "ui/words/wiring_words.h"

namespace lightsout {
namespace {

constexpr double gap = Entry::gap;
constexpr double leastBoardHeight = 0.9 * Sheet::inch;
constexpr double largestTile = 0.8 * Sheet::inch;
constexpr double smallestTile = 0.14 * Sheet::inch;
constexpr double smallestNumberedTile = 0.26 * Sheet::inch;
constexpr int mostColumns = 4;

/// Equal slots that fill what is left of a page.
struct Slots {
    int columns = 1;
    QSizeF size{};
    double above = 0; ///< the height of the longest words over a board, so that all boards line up

    Sheet::Type type(bool isBold = false) const {
        const double points = size.width() > 3 * Sheet::inch ? 10 : 8;
        return {isBold ? points + 1 : points, isBold, Qt::AlignLeft, 0.04};
    }
};

constexpr Sheet::Type captionType{.points = 8, .inchesAfter = 0};

double heightAbove(const Sheet& sheet, const Entry& entry, const Slots& grid) {
    const Sheet slot = sheet.within({{}, grid.size});
    return slot.heightOf(entry.heading, grid.type(true)) + slot.heightOf(entry.above, grid.type());
}

double roomForBoards(const Sheet& sheet, const Entry& entry, const Slots& grid) {
    const Sheet slot = sheet.within({{}, grid.size});
    return grid.size.height() - std::max(grid.above, heightAbove(sheet, entry, grid)) -
           slot.heightOf(entry.below, grid.type()) -
           slot.heightOf(entry.figures.back().caption, captionType);
}

QSizeF sizeInTiles(const Scene& scene) {
    return Geometry::outerSize(scene.rules.layout(), rimOf(scene));
}

double tileWidth(const Entry& entry, QSizeF room) {
    double width = 0;
    double height = 0;
    for (const Figure& figure : entry.figures) {
        width += sizeInTiles(figure.scene).width();
        height = std::max(height, sizeInTiles(figure.scene).height());
    }
    return std::min({room.width() / width, room.height() / height, largestTile});
}

/// The slots whose columns give the largest tiles. Nullopt if `count` entries do not fit.
std::optional<Slots> slotsFor(const Sheet& sheet, std::span<const Entry> entries, int count) {
    std::optional<Slots> best;
    double bestTile = 0;
    for (int columns = 1; columns <= std::min(count, mostColumns); ++columns) {
        const int rows = (count + columns - 1) / columns;
        Slots grid{columns,
                   {(sheet.rest().width() + gap) / columns - gap,
                    (sheet.rest().height() + gap) / rows - gap - 1}};
        double tile = largestTile;
        const std::span<const Entry> shown =
            entries.first(std::min<std::size_t>(count, entries.size()));
        for (const Entry& entry : shown)
            grid.above = std::max(grid.above, heightAbove(sheet, entry, grid));
        for (const Entry& entry : shown) {
            const double room = roomForBoards(sheet, entry, grid);
            const double own = tileWidth(entry, {grid.size.width(), room});
            const double least = hasNumberedTiles(entry.figures[0].scene.rules)
                                     ? smallestNumberedTile
                                     : smallestTile;
            tile = room < leastBoardHeight || own < least ? 0 : std::min(tile, own);
        }
        if (tile > bestTile) {
            best = grid;
            bestTile = tile;
        }
    }
    return best;
}

void printEntry(Sheet& slot, const Entry& entry, const Slots& grid) {
    const double room =
        std::max(roomForBoards(slot, entry, grid), grid.columns == 1 ? leastBoardHeight : 0);
    const double tile = tileWidth(entry, {grid.size.width(), room});
    slot.text(entry.heading, grid.type(true));
    slot.text(entry.above, grid.type());
    slot.skip(std::max(0.0, grid.above - heightAbove(slot, entry, grid)));
    slot.makeRoom(std::min(room, leastBoardHeight + gap) - 1);
    QRectF place = slot.rest();
    QSizeF all(0, 0);
    for (const Figure& figure : entry.figures)
        all = {all.width() + sizeInTiles(figure.scene).width() * tile,
               std::max(all.height(), sizeInTiles(figure.scene).height() * tile)};
    const double lowering =
        grid.above > 0 ? (room - all.height()) / 2 : 0; // none if the entry runs on
    place.adjust((place.width() - all.width()) / 2, lowering, 0, 0);
    double height = 0;
    for (const Figure& figure : entry.figures) {
        const QSizeF size = sizeInTiles(figure.scene) * tile;
        Sheet part = slot.within({place.topLeft(), size + QSizeF(0, Sheet::inch)});
        part.board(figure.scene, size.height(), Theme::worksheet());
        part.text(figure.caption, captionType);
        height = std::max(height, part.rest().top() - place.top());
        place.setLeft(place.left() + size.width());
    }
    slot.skip(lowering + height);
    slot.text(entry.below, grid.type());
}

} // namespace

void printPages(Sheet& sheet, std::span<const Entry> entries, int perPage,
                const Sheet::Content& printHeader) {
    while (!entries.empty() && !sheet.isPastPreview()) {
        printHeader(sheet);
        int count = perPage;
        std::optional<Slots> found;
        while (!(found = slotsFor(sheet, entries, count)) && count > 1)
            --count;
        const Slots grid = found.value_or(Slots{1, sheet.rest().size()}); // a long entry runs on
        for (int index = 0; index < count && !entries.empty();
             ++index, entries = entries.subspan(1)) {
            const int row = index / grid.columns;
            const QPointF offset(index % grid.columns * (grid.size.width() + gap),
                                 row * (grid.size.height() + gap));
            // A slot reaches the foot of the page, so that rounding cannot turn the page.
            Sheet slot =
                sheet.within({sheet.rest().topLeft() + offset,
                              QSizeF(grid.size.width(), sheet.rest().height() - offset.y() + 2)});
            if (found && count > 1)
                slot.frame(QRectF(slot.rest().topLeft(), grid.size)
                               .adjusted(-gap / 3, -gap / 3, gap / 3, gap / 3));
            printEntry(slot, entries.front(), grid);
        }
        if (!entries.empty())
            sheet.turnPage();
    }
}

} // namespace lightsout
