#include "ui/export/web_art.h"

#include "core/game/tools.h"
#include "ui/paint/emblem_art.h"
#include "ui/paint/mark_art.h"
#include "ui/paint/plate_painter.h"
#include "ui/paint/tile_painter.h"
#include "ui/paint/wire_painter.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace lightsout {
namespace {

constexpr double pitch = 100;
constexpr QRectF cellArea(0, 0, pitch, pitch);
constexpr double margin = 0.25 * pitch; // as in resources/web/page.css

/// Everything that decides how a cell is drawn, apart from its state.
std::vector<int> traitsOf(const Scene& scene, int cell, bool hasMaps) {
    const Rules& rules = scene.rules;
    const Faces faces = rules.spec().appearance.faces;
    std::vector<int> traits{rules.colors(),
                            static_cast<int>(faces),
                            faces == Faces::Runes ? cell % art::runeCount : 0,
                            static_cast<int>(rules.layout().shape(cell)),
                            rules.isLever(cell) ? rules.keyOf(cell) : 0,
                            rules.canPress(cell),
                            rules.isLocked(cell),
                            rules.makesTilesWait(),
                            scene.framed,
                            scene.picture.isNull(),
                            scene.goal.area() > 0 ? scene.goal[cell] : -1,
                            hasMaps,
                            invitesNotes(rules),
                            rules.hasLocks()};
    for (const int other : hasMaps ? rules.reach(cell) : std::vector<int>())
        traits.insert(traits.end(), {rules.grid().columnOf(other) - rules.grid().columnOf(cell),
                                     rules.grid().rowOf(other) - rules.grid().rowOf(cell)});
    return traits;
}

/// The outline of a tile, as a CSS polygon.
QString outlineOf(art::Form form) {
    QStringList corners;
    for (const QPointF corner : art::shapeOf(art::bodyOf(cellArea), form).toFillPolygon()) {
        const QPointF share = 100 * (corner + QPointF(margin, margin)) / (pitch + 2 * margin);
        corners << QString("%1% %2%").arg(share.x(), 0, 'f', 1).arg(share.y(), 0, 'f', 1);
    }
    return "polygon(" + corners.join(',') + ')';
}

} // namespace

int WebArt::groundOf(const Scene& scene, const Geometry& geometry) {
    return spriteOf(geometry.plate(),
                    [&](QPainter& painter) {
                        paintPlate(painter, scene, geometry, Theme::dark(), geometry.plate());
                        paintGuides(painter, scene, geometry, Theme::dark());
                        paintWiresUnder(painter, scene, geometry, Theme::dark(), {});
                    })
        .toInt();
}

QJsonValue WebArt::wiresOf(Scene scene, const Geometry& geometry, int position) {
    scene.unseen = Board(scene.rules.size(), 1);
    scene.unseen.set(position, 0);
    return spriteOf(geometry.plate(), [&](QPainter& painter) {
        paintWiresUnder(painter, scene, geometry, Theme::dark(), {});
    });
}

QJsonObject WebArt::marks() {
    const QRectF area = art::inset(cellArea, -margin);
    QJsonArray tags;
    for (int tag = -Tags::groups; tag <= Tags::groups; ++tag)
        tags.append(tag == 0 ? QJsonValue() : spriteOf(area, [=](QPainter& painter) {
            art::groupTag(painter, cellArea, tag);
        }));
    return {{"tags", tags}, {"leave", spriteOf(area, [](QPainter& painter) {
                                 art::leaveAlone(painter, cellArea, false);
                             })}};
}

int WebArt::lookOf(const Scene& scene, int cell, bool hasMaps) {
    const auto [known, isNew] = lookIndices_.emplace(traitsOf(scene, cell, hasMaps), looks_.size());
    if (!isNew)
        return known->second;
    const Rules& rules = scene.rules;
    Scene state = scene;
    QJsonArray ready;
    QJsonArray waiting;
    for (int value = 0; value < (rules.isLever(cell) ? 1 : rules.colors()); ++value) {
        state.board.set(cell, value);
        state.due = rules.makesTilesWait() ? std::optional(value) : std::nullopt;
        ready.append(faceOf(state, cell));
        state.due = 1 - value;
        if (rules.makesTilesWait())
            waiting.append(faceOf(state, cell));
    }
    looks_.append(QJsonObject{{"ready", ready},
                              {"waiting", waiting},
                              {"isRound", rules.layout().shape(cell) == CellShape::Hexagon}});
    return known->second;
}

QJsonObject WebArt::faceOf(Scene scene, int cell) {
    const Rules& rules = scene.rules;
    const int value = scene.board[cell];
    const auto layer = [&](void (TilePainter::*paint)(int)) {
        return layerOf(scene, cell, [&](TilePainter& tile) { (tile.*paint)(cell); });
    };
    QJsonObject face{{"hint", layer(&TilePainter::paintHint)},
                     {"outline", layer(&TilePainter::paintOutline)}};
    if (scene.picture.isNull())
        face.insert("glow", layer(&TilePainter::paintHalo));
    if (!scene.picture.isNull() && value == rules.colors() - 1) {
        const bool waits = scene.due && !scene.canPressNow(cell);
        face.insert("window", outlineOf(waits ? art::Form::Round
                                        : rules.layout().shape(cell) == CellShape::Hexagon
                                            ? art::Form::Hexagon
                                            : art::Form::Square));
    } else {
        face.insert("body",
                    layerOf(scene, cell, [&](TilePainter& tile) { tile.paintFace(cell, value); }));
    }
    if (rules.hasLocks() && rules.isTile(cell)) {
        for (const auto& [name, lamps] :
             {std::pair{"settled", &scene.settled}, {"stuck", &scene.stuck}}) {
            *lamps = rules.filled(1);
            face.insert(name, layer(&TilePainter::paintLampState));
            *lamps = {};
        }
    }
    const auto marksNow = [&] {
        return layerOf(scene, cell, [&](TilePainter& tile) {
            if (rules.isLever(cell)) // a lever's face shows whether it is pulled
                tile.paintFace(cell, value);
            tile.paintQuietMarks(cell);
            tile.paintMarks(cell);
        });
    };
    scene.standing = scene.marks = rules.blank();
    if (invitesNotes(rules) && rules.canPress(cell)) {
        scene.marks.set(cell, 1);
        face.insert("cross", marksNow());
        scene.marks.set(cell, 0);
    }
    QJsonArray marks;
    for (int times = 0; times < (rules.canPress(cell) && !rules.isOrdered() ? rules.colors() : 1);
         ++times) {
        scene.standing.set(cell, times);
        marks.append(marksNow());
    }
    face.insert("marks", marks);
    return face;
}

QJsonValue WebArt::layerOf(const Scene& scene, int cell,
                           const std::function<void(TilePainter&)>& paint) {
    const Geometry geometry = Geometry::atCell(scene.rules.layout(), cell, pitch);
    const Theme theme = Theme::dark();
    return spriteOf(art::inset(cellArea, -margin), [&](QPainter& painter) {
        TilePainter tile(painter, scene, geometry, theme);
        paint(tile);
    });
}

QJsonValue WebArt::spriteOf(const QRectF& area, const std::function<void(QPainter&)>& paint) {
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setViewBox(area);
    QPainter painter(&svg);
    paint(painter);
    painter.end();
    if (!buffer.data().contains("<path") && !buffer.data().contains("<rect"))
        return {};
    const auto [known, isNew] = spriteIndices_.emplace(buffer.data(), sprites_.size());
    if (isNew)
        sprites_.append(QString::fromUtf8(buffer.data()));
    return known->second;
}

} // namespace lightsout
