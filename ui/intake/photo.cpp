#include "ui/intake/photo.h"

#include "core/board/limits.h"
#include "ui/intake/images.h"

#include <QPainter>

namespace lightsout {
namespace {

constexpr double shareAboveFrame = 0.2;
constexpr int blurSide = 6;

/// Where a span begins if it is kept within the whole, or centred on it if it is longer.
double startWithin(double start, double length, double whole) {
    return length > whole ? (whole - length) / 2 : std::clamp(start, 0.0, whole - length);
}

} // namespace

Photo Photo::of(const QImage& image, const Layout& board) {
    QRectF frame = lightsout::partFor(image.size(), board);
    frame.moveTop(shareAboveFrame * (image.height() - frame.height()));
    return {image, frame};
}

QImage Photo::partFor(const Layout& board) const {
    QRectF part({}, QSizeF(board.extent().x, board.extent().y)
                        .scaled(frame.size(), Qt::KeepAspectRatioByExpanding));
    part.moveCenter(frame.center());
    part.moveTo(startWithin(part.left(), part.width(), image.width()),
                startWithin(part.top(), part.height(), image.height()));
    const QRect inside = part.toAlignedRect() & image.rect();
    if (QRectF(image.rect()).adjusted(-1, -1, 1, 1).contains(part))
        return image.copy(inside);

    const double scale = std::min(1.0, limits::pictureSide / std::max(part.width(), part.height()));
    const auto resized = [](const QImage& source, QSizeF size) {
        return source.scaled(size.toSize().expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                             Qt::SmoothTransformation);
    };
    const QImage sharp = onCard(resized(image.copy(inside), inside.size() * scale));
    QImage padded = resized(resized(sharp, {blurSide, blurSide}), part.size() * scale);
    QPainter(&padded).drawImage(((inside.topLeft() - part.topLeft()) * scale).toPoint(), sharp);
    return padded;
}

} // namespace lightsout
