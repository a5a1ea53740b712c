#include "ui/board/cube_stand.h"

namespace lightsout {
namespace {

constexpr double leastRoom = 240;
constexpr double steepestTip = 80;

} // namespace

CubeStand::CubeStand() {
    animation_.setDuration(350);
    animation_.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this](const QVariant& turn) {
        if (animation_.state() == QAbstractAnimation::Running)
            setTurn(turn.toPointF());
    });
}

QRectF CubeStand::place(const Layout& layout, const QRectF& room, double pixelRatio, Use use) {
    layout_ = layout;
    pixelRatio_ = pixelRatio;
    solid_.reset();
    if (use == Use::None || !layout.cubeSide() || std::min(room.width(), room.height()) < leastRoom)
        return room;
    // Sizes are in faces of the net. The solid takes the corner that the net leaves empty.
    const bool isWide = use == Use::Main && room.width() > 1.35 * room.height();
    const QSizeF whole = use == Use::Aside ? QSizeF(4.1, 3.85)
                         : isWide          ? QSizeF(7.6, 4.3)
                                           : QSizeF(6.2, 5.75);
    const double solidSide = use == Use::Aside ? 1.85 : isWide ? 4.0 : 3.7;
    const double face = std::min(room.width() / whole.width(), room.height() / whole.height());
    QRectF frame({}, whole * face);
    frame.moveCenter(room.center());
    solid_.emplace(
        layout,
        QRectF(frame.right() - solidSide * face, frame.top(), solidSide * face, solidSide * face),
        pixelRatio, turn_);
    const QSizeF net = QSizeF(4, 3) * face * (isWide ? 0.9 : 1);
    return {QPointF(frame.left(), frame.bottom() - net.height()), net};
}

void CubeStand::drag(QPointF pixels) {
    animation_.stop();
    if (solid_)
        setTurn(turn_ + pixels * 200 / solid_->area().width());
}

void CubeStand::turnToShow(int tile, bool animate) {
    const SolidCube::Turn wanted = solid_ ? solid_->turnToShow(tile) : turn_;
    if (wanted == turn_)
        return;
    animation_.stop();
    if (!animate)
        return setTurn(wanted);
    animation_.setStartValue(turn_);
    animation_.setEndValue(wanted);
    animation_.start();
}

void CubeStand::turnToShowMostOf(const Board& lit) {
    animation_.stop();
    if (layout_.cubeSide())
        setTurn(SolidCube(layout_, {0, 0, leastRoom, leastRoom}, 1).turnToShowMostOf(lit));
}

void CubeStand::paint(QPainter& painter, const Scene& scene, const Theme& theme,
                      const Effects& effects) {
    if (solid_)
        solid_->paint(painter, scene, theme, {.effects = effects, .cache = &cache_});
}

void CubeStand::setTurn(SolidCube::Turn turn) {
    turn_ = {turn.x(), std::clamp(turn.y(), -steepestTip, steepestTip)};
    if (solid_)
        solid_ = SolidCube(layout_, solid_->area(), pixelRatio_, turn_);
    emit turned();
}

} // namespace lightsout
