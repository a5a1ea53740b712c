#include "ui/paint/solid_cube.h"

#include <QPainter>
#include <QQuaternion>

namespace lightsout {
namespace {

constexpr float viewerDistance = 7; // in half edges
constexpr double cornerReach = 1.8; // how far a corner can show from the middle, in half edges
constexpr double leastGoodFacing = 0.25;

QVector3D turned(const CubeFace::Vector& vector, SolidCube::Turn turn) {
    const QQuaternion rotation =
        QQuaternion::fromAxisAndAngle(1, 0, 0, static_cast<float>(turn.y())) *
        QQuaternion::fromAxisAndAngle(0, -1, 0, static_cast<float>(turn.x()));
    return rotation.rotatedVector(QVector3D(static_cast<float>(vector[0]),
                                            static_cast<float>(vector[1]),
                                            static_cast<float>(vector[2])));
}

double facingOf(const CubeFace& face, SolidCube::Turn turn) {
    return -turned(face.middle, turn).z() - 1 / viewerDistance;
}

} // namespace

SolidCube::SolidCube(const Layout& layout, const QRectF& area, double pixelRatio, Turn turn)
    : side_(layout.cubeSide().value()), area_(area), turn_(turn) {
    const double halfEdge = std::min(area.width(), area.height()) / 2 / cornerReach;
    const QSizeF netSize = Geometry::outerSize(layout, Rim::Plain) * 2.2 * halfEdge / side_;
    net_ = Geometry(layout, QRectF({}, netSize), pixelRatio);
    for (const CubeFace& face : cubeFaces()) {
        QPolygonF corners;
        for (const auto& [right, down] : {std::pair{-1.F, -1.F}, {1, -1}, {1, 1}, {-1, 1}}) {
            const QVector3D corner = turned(face.middle, turn) + right * turned(face.right, turn) +
                                     down * turned(face.down, turn);
            corners << area.center() + corner.toPointF() * halfEdge * viewerDistance /
                                           (viewerDistance + corner.z());
        }
        const QRectF part = partOfNet(face);
        if (QTransform toView; facingOf(face, turn) > 0.01 &&
                               QTransform::quadToQuad(QPolygonF(part).first(4), corners, toView))
            inView_.push_back({part, toView, facingOf(face, turn)});
    }
}

std::optional<int> SolidCube::tileAt(QPointF point) const {
    for (const Face& face : inView_)
        if (face.toView.map(QPolygonF(face.inNet)).containsPoint(point, Qt::OddEvenFill))
            return net_.tileAt(face.toView.inverted().map(point));
    return std::nullopt;
}

const CubeFace& SolidCube::faceOf(int tile) const {
    return *std::ranges::find_if(cubeFaces(), [&](const CubeFace& each) {
        return partOfNet(each).contains(net_.cell(tile).center());
    });
}

SolidCube::Turn SolidCube::turnToShowMostOf(const Board& tiles) const {
    std::vector<Turn> views;
    for (const double tip : {firstTurn.y(), -firstTurn.y()})
        for (const int quarters : {0, 1, 2, 3})
            views.emplace_back(firstTurn.x() + 90 * quarters, tip);
    return std::ranges::max(views, {}, [&](Turn view) {
        return std::ranges::count_if(tiles.nonZeroTiles(),
                                     [&](int tile) { return facingOf(faceOf(tile), view) > 0; });
    });
}

SolidCube::Turn SolidCube::turnToShow(int tile) const {
    const CubeFace& face = faceOf(tile);
    if (facingOf(face, turn_) >= leastGoodFacing)
        return turn_;
    if (const int upright = face.middle[1]; upright != 0)
        return {turn_.x(), -upright * 42.0};
    const double straightOn = 90.0 * (1 - face.column);
    const double away = std::remainder(turn_.x() - straightOn, 360);
    return {turn_.x() - away + std::clamp(away, -32.0, 32.0), std::clamp(turn_.y(), -30.0, 30.0)};
}

void SolidCube::paint(QPainter& painter, const Scene& scene, const Theme& theme,
                      PaintOptions options) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Face& face : inView_) {
        painter.save();
        painter.setTransform(face.toView, true);
        painter.setClipRect(face.inNet, Qt::IntersectClip);
        painter.fillRect(face.inNet, theme.plate);
        options.area = face.inNet;
        paintBoard(painter, scene, net_, theme, options);
        painter.fillRect(face.inNet, faded(Qt::black, 0.3 * std::max(0.0, 0.7 - face.facing)));
        painter.restore();
    }
    // A clip has ragged edges, which these lines cover.
    painter.setPen(QPen(mixed(theme.plate, theme.unlitEdge, 0.8),
                        std::max(1.5, area_.width() / 130), Qt::SolidLine, Qt::RoundCap,
                        Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    for (const Face& face : inView_)
        painter.drawPolygon(face.toView.map(QPolygonF(face.inNet)));
    painter.restore();
}

QRectF SolidCube::partOfNet(const CubeFace& face) const {
    const auto [left, top] = face.cornerInNet(side_);
    const double border = CubeFace::gap / 3;
    return {net_.pointAt({left - border, top - border}),
            net_.pointAt({left + side_ + border, top + side_ + border})};
}

} // namespace lightsout
