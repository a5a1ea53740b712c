#include "ui/paint/geometry.h"

#include <cmath>

namespace lightsout {
namespace {

constexpr double largestPitch = 190;

/// In tiles.
double rimOf(Size size, bool numbered) {
    const int longest = std::max(size.width, size.height);
    return numbered ? 0.2 + 0.045 * longest : 0.1 + 0.018 * longest;
}

} // namespace

Geometry::Geometry(Size size, const QRectF& area, double pixelRatio, bool numbered, View view)
    : size_(size) {
    const auto snapped = [=](double length) {
        return std::floor(length * pixelRatio) / pixelRatio;
    };
    const QSizeF outer = outerSize(size, numbered);
    const double fit = std::min({area.width() / outer.width(), area.height() / outer.height(),
                                 std::max(largestPitch, area.height() / 5)});
    pitch_ = fit * view.zoom * pixelRatio < 3 ? std::max(fit * view.zoom, 0.01)
                                              : snapped(fit * view.zoom);
    rim_ = rimOf(size, numbered) * fit;

    const QSizeF spare = ((plate().size() - area.size()) / 2).expandedTo({0, 0});
    pan_ = {std::clamp(view.pan.x(), -spare.width(), spare.width()),
            std::clamp(view.pan.y(), -spare.height(), spare.height())};
    const QPointF corner = area.center() + pan_ - QPointF(size.width, size.height) * pitch_ / 2;
    origin_ = {snapped(corner.x()), snapped(corner.y())};
}

QSizeF Geometry::outerSize(Size size, bool numbered) {
    return {size.width + 2 * rimOf(size, numbered), size.height + 2 * rimOf(size, numbered)};
}

QRectF Geometry::cell(int tile) const {
    return {origin_ + QPointF(size_.columnOf(tile), size_.rowOf(tile)) * pitch_,
            QSizeF(pitch_, pitch_)};
}

std::optional<int> Geometry::tileAt(QPointF point) const {
    const QRect at = span({point, point});
    return at.isEmpty() ? std::nullopt : std::optional(size_.tileAt(at.x(), at.y()));
}

QRect Geometry::span(const QRectF& area) const {
    const auto place = [this](QPointF point) {
        const QPointF inTiles = (point - origin_) / pitch_;
        return QPoint(static_cast<int>(std::floor(inTiles.x())),
                      static_cast<int>(std::floor(inTiles.y())));
    };
    return QRect(place(area.topLeft()), place(area.bottomRight())) &
           QRect(0, 0, size_.width, size_.height);
}

} // namespace lightsout
