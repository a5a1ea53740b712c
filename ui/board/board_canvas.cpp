#include "ui/board/board_canvas.h"

#include "ui/paint/light_show.h"
#include "ui/paint/plate_painter.h"
#include "ui/paint/tile_art.h"
#include "ui/paint/wire_painter.h"

#include <QPaintEvent>

namespace lightsout {
namespace {

constexpr double largestZoomedPitch = 96;
constexpr int mostSeparateUpdates = 48;
constexpr double hintOverhang = 1.8; // the ring is larger than a tiny tile

} // namespace

BoardCanvas::BoardCanvas(const Look& look) : look_(look) {
    options_.cache = &cache_;
    connect(&look, &Look::changed, this, qOverload<>(&QWidget::update));
    connect(&animator_, &Animator::allMoved, this, qOverload<>(&QWidget::update));
    connect(&animator_, &Animator::tileMoved, this, [this](int tile) { updateTile(tile, 0.08); });
    connect(&stand_, &CubeStand::turned, this, qOverload<>(&QWidget::update));
    place();
}

void BoardCanvas::setScene(Scene scene, bool animate) {
    const Scene old = std::exchange(scene_, std::move(scene));
    animate &= look_.animates() && isVisible();
    if (old.rules != scene_.rules || old.numbered != scene_.numbered || old.roomy != scene_.roomy) {
        animator_.finish();
        options_.effects = {};
        if (old.rules.layout() != scene_.rules.layout())
            view_ = {};
        place();
        emit rulesChanged();
        if (scene_.hint)
            stand_.turnToShow(*scene_.hint, false);
        return;
    }
    if (scene_.hint && scene_.hint != old.hint)
        stand_.turnToShow(*scene_.hint, look_.animates());
    if (old.won != scene_.won || old.picture.cacheKey() != scene_.picture.cacheKey() ||
        old.goal != scene_.goal || old.spotlight != scene_.spotlight || old.order != scene_.order ||
        old.counted != scene_.counted || old.due != scene_.due || old.unseen != scene_.unseen ||
        old.openTiles.area() != scene_.openTiles.area())
        update();
    if (scene_.won && !old.won && animate)
        animator_.celebrate(showMilliseconds(scene_.acts));
    updateDifferences(old, animate);
}

void BoardCanvas::updateDifferences(const Scene& old, bool animate) {
    std::vector<int> changed;
    for (const auto layer : {&Scene::board, &Scene::presses, &Scene::witness, &Scene::suspects,
                             &Scene::standing, &Scene::marks, &Scene::unseen, &Scene::plan,
                             &Scene::tried, &Scene::settled, &Scene::stuck, &Scene::openTiles}) {
        const Board& before = old.*layer;
        const Board& after = scene_.*layer;
        if (before == after)
            continue;
        for (int tile = 0, area = scene_.rules.area(); tile < area; ++tile)
            if (valueIn(before, tile) != valueIn(after, tile))
                changed.push_back(tile);
    }
    for (const Tags* tags : {&old.tags, &std::as_const(scene_.tags)})
        for (const auto& [tile, tag] : tags->byTile())
            if (old.tags.at(tile) != scene_.tags.at(tile))
                changed.push_back(tile);
    for (const std::optional<int> hint : {old.hint, scene_.hint}) {
        if (hint && old.hint != scene_.hint) {
            updateTile(*hint, hintOverhang);
            changed.push_back(*hint);
        }
    }
    const bool many = std::ssize(changed) > mostSeparateUpdates;
    if (many)
        update();
    for (const int tile : changed) {
        if (!many)
            updateTile(tile, art::overhang);
        if (animate && geometry_.pitch() >= 14 && old.board[tile] != scene_.board[tile])
            animator_.turn(tile, old.board[tile]);
        emit tileChanged(tile);
    }
}

std::optional<int> BoardCanvas::tileAt(QPointF point) const {
    if (const std::optional<int> tile = solid() ? solid()->tileAt(point) : std::nullopt)
        return tile;
    return QRectF(contentsRect()).contains(point) ? geometry_.tileAt(point) : std::nullopt;
}

void BoardCanvas::zoomBy(double factor, std::optional<QPointF> around) {
    const double before = geometry_.pitch();
    view_.zoom = std::clamp(view_.zoom * factor, 1.0,
                            std::max(1.0, view_.zoom * largestZoomedPitch / before));
    place();
    const QPointF centre = QRectF(contentsRect()).center();
    const QPointF fixed = around.value_or(centre) - centre;
    view_.pan = fixed + (view_.pan - fixed) * geometry_.pitch() / before;
    place();
}

void BoardCanvas::panBy(QPointF offset) {
    view_.pan += offset;
    place();
}

void BoardCanvas::reveal(int tile) {
    stand_.turnToShow(tile, look_.animates());
    const QRectF seen = contentsRect();
    if (isZoomed() && !seen.contains(geometry_.cell(tile)))
        panBy(seen.center() - geometry_.cell(tile).center());
}

void BoardCanvas::setDrag(const std::optional<Effects::Drag>& drag) {
    options_.effects.drag = drag;
    update();
}

void BoardCanvas::hugBoard() {
    QSizePolicy policy = sizePolicy();
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(this, &BoardCanvas::rulesChanged, this, &QWidget::updateGeometry);
}

int BoardCanvas::heightForWidth(int width) const {
    const QSizeF outer = Geometry::outerSize(scene_.rules.layout(), rimOf(scene_));
    return qRound(std::min(width, maximumWidth()) * std::min(1.0, outer.height() / outer.width()));
}

void BoardCanvas::setPointer(std::vector<int> outlined, std::optional<int> focus,
                             std::optional<int> pointed, bool outlinesCauses) {
    Effects& effects = options_.effects;
    if (std::exchange(effects.pointed, pointed) != pointed)
        update();
    if (std::exchange(effects.outlinesCauses, outlinesCauses) == outlinesCauses &&
        effects.outlined == outlined && effects.focus == focus)
        return;
    std::vector<int> touched = std::exchange(effects.outlined, std::move(outlined));
    touched.insert(touched.end(), effects.outlined.begin(), effects.outlined.end());
    for (const std::optional<int> tile : {std::exchange(effects.focus, focus), focus})
        if (tile)
            touched.push_back(*tile);
    if (std::ssize(touched) > mostSeparateUpdates)
        return update();
    for (const int tile : touched)
        updateTile(tile, art::overhang);
}

void BoardCanvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const QRegion region =
        event->region().rectCount() > 4 * mostSeparateUpdates ? event->rect() : event->region();
    for (const QRect& part : region.intersected(contentsRect())) {
        painter.setClipRect(part);
        options_.area = part;
        paintBoard(painter, scene_, geometry_, look_.theme(), options_);
        if (isZoomed())
            paintScrollMarks(painter);
    }
    painter.setClipping(false);
    stand_.paint(painter, scene_, look_.theme(), options_.effects);
}

void BoardCanvas::paintScrollMarks(QPainter& painter) const {
    const QRectF whole = geometry_.plate();
    const QRectF room = contentsRect();
    const QTransform shrink =
        QTransform::fromTranslate(-whole.left(), -whole.top()) *
        QTransform::fromScale(room.width() / whole.width(), room.height() / whole.height());
    const QRectF seen = shrink.mapRect(room);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(look_.theme().plate);
    painter.setBrush(Qt::white);
    if (whole.width() > room.width())
        painter.drawRoundedRect(QRectF(seen.left(), room.bottom() - 8.5, seen.width(), 6), 3, 3);
    if (whole.height() > room.height())
        painter.drawRoundedRect(QRectF(room.right() - 8.5, seen.top(), 6, seen.height()), 3, 3);
}

void BoardCanvas::resizeEvent(QResizeEvent* /*event*/) {
    place();
}

void BoardCanvas::place() {
    const Layout& layout = scene_.rules.layout();
    // Locks are reasoned about on the net, which shows every tag and letter upright and at once.
    const CubeStand::Use use = !wantsSolid_ || isZoomed() ? CubeStand::Use::None
                               : scene_.rules.hasLocks()  ? CubeStand::Use::Aside
                                                          : CubeStand::Use::Main;
    const QRectF room = stand_.place(layout, contentsRect(), devicePixelRatio(), use);
    geometry_ = Geometry(layout, room, devicePixelRatio(), rimOf(scene_), view_);
    view_.pan = geometry_.pan();
    update();
    emit placementChanged();
}

void BoardCanvas::updateTile(int tile, double overhang) {
    // A tile shows twice on a cube, and wires are too slow to paint once for each part.
    if (solid() || options_.effects.pointed || showsAllWires(scene_.rules))
        return update();
    const double margin =
        std::min(overhang * geometry_.pitch(), std::max(20.0, art::overhang * geometry_.pitch())) +
        2;
    update(geometry_.cell(tile).adjusted(-margin, -margin, margin, margin).toAlignedRect());
}

} // namespace lightsout
