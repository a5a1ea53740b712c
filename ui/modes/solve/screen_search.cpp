#include "ui/modes/solve/screen_search.h"

#include "core/picture/sampler.h"
#include "ui/intake/images.h"

#include <QCursor>
#include <QPainter>
#include <QPixmap>
#include <QScreen>

namespace lightsout {
namespace {

ScreenPart partOf(const QImage& image, const QRect& area) {
    SearchImage searched = searchImageOf(image);
    searched.scale = 1.0 * searched.pixels.size.width / area.width();
    return {std::move(searched), {1.0 * area.x(), 1.0 * area.y()}};
}

/// Overlapping squares of two sizes.
std::vector<QRect> piecesOf(const QRect& area) {
    std::vector<QRect> pieces;
    for (const double share : {1.0, 0.6}) {
        const int side = qRound(share * std::min(area.width(), area.height()));
        const auto startsAlong = [side](int length) {
            const int steps = qCeil(2.5 * (length - side) / side);
            std::vector<int> starts{0};
            for (int step = 1; step <= steps; ++step)
                starts.push_back((length - side) * step / steps);
            return starts;
        };
        for (const int top : startsAlong(area.height()))
            for (const int left : startsAlong(area.width()))
                pieces.emplace_back(left, top, side, side);
    }
    return pieces;
}

} // namespace

ScreenPicture ScreenPicture::of(QScreen* screen, const QRect& area) {
    const QPointF pointer = QCursor::pos() - screen->geometry().topLeft();
    return {screen->grabWindow(0, area.x(), area.y(), area.width(), area.height()).toImage(),
            area,
            {pointer.x(), pointer.y()}};
}

ScreenPart ScreenPicture::forTilesOf(double pitch) const {
    constexpr double pixelsToATile = 64;
    const int width = qRound(area.width() * pixelsToATile / pitch);
    return partOf(
        width < image.width() ? image.scaledToWidth(width, Qt::SmoothTransformation) : image, area);
}

QRect areaOf(const BoardEye& eye, double margin) {
    const auto [first, last] = eye.bounds(margin);
    return QRectF(QPointF(first.x, first.y), QPointF(last.x, last.y)).toAlignedRect();
}

std::vector<QRect> piecesToSearch(const ScreenPicture& picture, const std::optional<BoardEye>& last,
                                  SearchPlan& plan, const WorkAllowance& allowance) {
    if (picture.image.isNull())
        return {};
    std::vector<QRect> pieces =
        last ? std::vector{areaOf(*last, 1.5) & picture.area} : piecesOf(picture.area);
    std::erase(pieces, QRect()); // the place may be on another screen
    const SearchPlan::Search search = plan.next(pixelsOf(picture.image.scaled(96, 60)),
                                                static_cast<int>(pieces.size()), allowance);
    std::vector<QRect> chosen = mapped(search.pieces, [&](int piece) { return pieces[piece]; });
    if (search.takesWhole)
        chosen.insert(chosen.begin(), picture.area);
    return chosen;
}

std::vector<BoardEye::Found> searchScreen(const ScreenPicture& picture,
                                          const std::vector<QRect>& pieces,
                                          const std::optional<BoardEye>& last,
                                          const std::stop_token& stop) {
    const double scale = 1.0 * picture.image.width() / picture.area.width();
    for (const QRect& piece : pieces) {
        const ScreenPart part =
            partOf(picture.image.copy(QRect(piece.topLeft() * scale, piece.size() * scale)), piece);
        std::vector<BoardEye::Found> boards;
        if (!last)
            boards = BoardEye::find(part, picture.pointer, stop);
        else if (std::optional<BoardEye::Found> found =
                     last->findAgain(part, picture.pointer, stop))
            boards.push_back(std::move(*found));
        std::erase_if(boards, [&](const BoardEye::Found& found) { // the piece may have cut it off
            return !piece.contains(areaOf(found.eye, 0.8) & picture.area);
        });
        if (!boards.empty())
            return boards;
    }
    return {};
}

/// A search tells of the clearest board only, so each is painted out before the next search.
std::vector<BoardEye::Found> boardsBesides(ScreenPicture picture, const QRect& known,
                                           const std::stop_token& stop) {
    constexpr std::size_t mostBoards = 4;
    picture.image.setDevicePixelRatio(1.0 * picture.image.width() / picture.area.width());
    std::vector<BoardEye::Found> boards;
    for (QRect place = known; boards.size() < mostBoards; place = areaOf(boards.back().eye, 0.1)) {
        QPainter(&picture.image).fillRect(place, Qt::gray);
        const std::vector<BoardEye::Found> found = searchScreen(picture, {picture.area}, {}, stop);
        if (found.empty())
            break;
        boards.push_back(found.front());
    }
    return boards;
}

} // namespace lightsout
