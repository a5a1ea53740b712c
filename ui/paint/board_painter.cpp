#include "ui/paint/board_painter.h"

#include "ui/intake/images.h"
#include "ui/paint/tile_art.h"

#include <QPainterPath>

#include <numbers>

namespace lightsout {
namespace {

enum Sprite { Halo, Face, CardFrame, PressMark, WitnessMark, SuspectMark, GoalChip, Outline };

class Pass {
public:
    Pass(QPainter& painter, const Scene& scene, const Geometry& geometry, const Theme& theme,
         const PaintOptions& options)
        : painter_(painter), scene_(scene), geometry_(geometry), theme_(theme),
          effects_(options.effects), cache_(options.cache), layout_(scene.rules.layout()),
          colors_(scene.rules.colors()), area_(options.area.value_or(geometry.plate())) {
        const double margin = art::overhang * geometry.pitch();
        tiles_ = geometry.cellsTouching(area_.adjusted(-margin, -margin, margin, margin));
        std::erase_if(tiles_, [&](int tile) { return !scene.rules.isTile(tile); });
    }

    void run() {
        paintPlate();
        if (theme_.glows && !scene_.flat && scene_.picture.isNull() && geometry_.pitch() >= 14)
            for (const int tile : tiles_)
                paintHalo(tile);
        for (const int tile : tiles_)
            paintTile(tile);
        if (scene_.won)
            return celebrate();
        if (scene_.hint) // under the marks, whose counts must stay legible
            paintHint(*scene_.hint);
        for (const int tile : tiles_)
            paintMarks(tile);
        for (const int tile : effects_.outlined)
            if (geometry_.cell(tile).adjusted(-2, -2, 2, 2).intersects(area_))
                stamp(Outline, scene_.flat ? 1 : 0, tile, [&](QPainter& to, const QRectF& cell) {
                    art::outline(to, cell, scene_.flat);
                });

        if (effects_.focus)
            art::focusCorners(painter_, geometry_.cell(*effects_.focus));
    }

private:
    template <class Draw>
    void stamp(Sprite sprite, int variant, int tile, const Draw& draw) {
        const QRectF cell = geometry_.cell(tile);
        if (!cache_)
            return draw(painter_, cell);
        const double ratio = cache_->pixelRatio;
        const double margin = sprite == Halo || sprite == Outline
                                  ? std::ceil(art::overhang * cell.width() * ratio) / ratio
                                  : 0;
        QPixmap& pixmap = cache_->sprites[(variant * 16 + colors_) * 16 + sprite];
        if (pixmap.isNull()) {
            const int side =
                static_cast<int>(std::ceil((cell.width() + 2 * margin) * ratio - 0.01));
            pixmap = QPixmap(side, side);
            pixmap.setDevicePixelRatio(ratio);
            pixmap.fill(Qt::transparent);
            QPainter to(&pixmap);
            to.setRenderHint(QPainter::Antialiasing);
            draw(to, QRectF({margin, margin}, cell.size()));
        }
        painter_.drawPixmap(cell.topLeft() - QPointF(margin, margin), pixmap);
    }

    void paintPlate() {
        const QRectF plate = geometry_.plate();
        if (geometry_.tiles().contains(area_))
            return painter_.fillRect(area_, theme_.plate);
        const double rim = geometry_.tiles().left() - plate.left();
        const double radius = std::min(rim, 18.0) + geometry_.pitch() * (scene_.flat ? 0 : 0.14);
        QPainterPath shape;
        shape.addRoundedRect(plate, radius, radius);
        painter_.fillPath(shape, theme_.plate);
        for (const bool across : {true, false}) {
            const bool wraps = across ? scene_.rules.wrap().y : scene_.rules.wrap().x;
            if (layout_.grid() && (wraps || scene_.numbered))
                paintRim(*layout_.grid(), across, wraps, rim);
        }
    }

    /// Numbers, and arrowheads on the edges that meet.
    void paintRim(Size grid, bool across, bool wraps, double rim) {
        const QColor ink = mixed(theme_.plate, inkOn(theme_.plate), theme_.glows ? 0.7 : 1);
        const QPointF outward = across ? QPointF(0, 1) : QPointF(1, 0);
        const QPointF along(outward.y(), outward.x());
        const double depth = across ? geometry_.tiles().height() : geometry_.tiles().width();
        const double textHeight = std::min(rim * 0.45, geometry_.pitch() * 0.3 + 8);
        const int every = geometry_.pitch() >= 1.6 * textHeight   ? 1
                          : geometry_.pitch() >= 0.4 * textHeight ? 5
                                                                  : 10;
        const double arrow = std::min(rim * 0.2, geometry_.pitch() * 0.2);
        for (int index = 0; index < (across ? grid.width : grid.height); ++index) {
            const QPointF first = geometry_.tiles().topLeft() +
                                  along * (index + 0.5) * geometry_.pitch() - outward * rim * 0.45;
            if (scene_.numbered && (index + 1) % every == 0)
                art::centredText(painter_, first, textHeight, QString::number(index + 1), ink);
            painter_.setPen(QPen(ink, arrow / 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            for (const int side : {-1, 1}) {
                const QPointF middle = side < 0 ? first : first + outward * (depth + rim * 0.9);
                const QPointF tip = outward * side * arrow * 0.7;
                if (wraps && (side > 0 || !scene_.numbered))
                    painter_.drawPolyline(
                        QPolygonF({middle - tip - along * arrow * 1.5, middle + tip,
                                   middle - tip + along * arrow * 1.5}));
            }
        }
    }

    void paintHalo(int tile) {
        const int value = scene_.board[tile];
        if (value != 0)
            stamp(Halo, value, tile, [&](QPainter& to, const QRectF& cell) {
                art::halo(to, cell, theme_.tile(value, colors_));
            });
    }

    bool showsPicture(int value) const { return !scene_.picture.isNull() && value == colors_ - 1; }

    void paintPicture(const QRectF& part) {
        const QRectF whole = geometry_.tiles();
        const QRectF source = partFor(scene_.picture.size(), layout_);
        const double scale = source.width() / whole.width();
        const QRectF piece(source.topLeft() + (part.topLeft() - whole.topLeft()) * scale,
                           part.size() * scale);
        if (cache_)
            painter_.drawImage(part, scene_.picture, piece);
        else // Qt's SVG output ignores a source rectangle
            painter_.drawImage(part,
                               scene_.picture.copy(piece.toAlignedRect() & scene_.picture.rect()));
    }

    void paintFace(int tile, int value) {
        if (showsPicture(value)) {
            paintPicture(art::bodyOf(geometry_.cell(tile)));
            return stamp(CardFrame, 0, tile, [&](QPainter& to, const QRectF& cell) {
                art::cardFrame(to, cell, theme_);
            });
        }
        const art::Face face{value, colors_, scene_.flat, !scene_.rules.canPress(tile)};
        stamp(Face, value * 4 + (face.flat ? 2 : 0) + (face.fixed ? 1 : 0), tile,
              [&](QPainter& to, const QRectF& cell) { art::face(to, cell, theme_, face); });
    }

    void paintTile(int tile) {
        const int value = scene_.board[tile];
        const auto turn = effects_.turning.find(tile);
        if (turn == effects_.turning.end())
            return paintFace(tile, value);
        const auto [from, progress] = turn->second;
        painter_.save();
        if (showsPicture(from) || showsPicture(value)) { // like a card
            const double middle = geometry_.cell(tile).center().x();
            painter_.translate(middle, 0);
            painter_.scale(std::max(0.04, std::abs(std::cos(progress * std::numbers::pi))), 1);
            painter_.translate(-middle, 0);
            paintFace(tile, progress < 0.5 ? from : value);
        } else {
            paintFace(tile, value);
            painter_.setOpacity(0.55 * (1 - progress) * (1 - progress));
            paintFace(tile, from);
        }
        painter_.restore();
    }

    void paintHint(int tile) {
        art::hintRing(painter_, geometry_.cell(tile));
        if (!showsPicture(scene_.board[tile]))
            art::valueBadge(
                painter_, geometry_.cell(tile), theme_,
                {scene_.board[tile], colors_, scene_.flat, !scene_.rules.canPress(tile)});
    }

    void paintMarks(int tile) {
        const bool showsEffect =
            scene_.rules.hasLinks() && scene_.rules.canPress(tile) && geometry_.pitch() >= 26;
        if (showsEffect) {
            std::vector<QPoint> offsets;
            for (const int other : scene_.rules.reach(tile))
                offsets.emplace_back(qRound(layout_.centre(other).x - layout_.centre(tile).x),
                                     qRound(layout_.centre(other).y - layout_.centre(tile).y));
            art::effect(painter_, geometry_.cell(tile), offsets,
                        inkOn(theme_.tile(scene_.board[tile], colors_)));
        }
        if (const int goal = valueIn(scene_.goal, tile);
            scene_.goal.area() > 0 && goal != scene_.board[tile])
            stamp(GoalChip, goal, tile, [&](QPainter& to, const QRectF& cell) {
                art::goalChip(to, cell, theme_.tile(goal, colors_));
            });
        if (const int weight = valueIn(scene_.witness, tile))
            stamp(WitnessMark, weight, tile, [&](QPainter& to, const QRectF& cell) {
                art::witnessMark(to, cell, weight, colors_ > 2);
            });
        if (valueIn(scene_.suspects, tile) != 0)
            stamp(SuspectMark, 0, tile, art::suspectMark);
        if (const int times = valueIn(scene_.presses, tile)) {
            stamp(PressMark, 2 * times + (showsEffect ? 1 : 0), tile,
                  [&](QPainter& to, const QRectF& cell) {
                      const double aside =
                          showsEffect ? 0.27 * cell.width() : 0; // clear of the little map
                      art::pressMark(to, cell.translated(aside, -aside), times);
                  });
        }
    }

    /// A picture's gaps close. Other boards get a ripple of light from the middle.
    void celebrate() {
        const double progress = effects_.celebration;
        if (!scene_.picture.isNull()) {
            painter_.setOpacity(std::clamp(progress * 2 - 0.4, 0.0, 1.0));
            return paintPicture(geometry_.tiles());
        }
        const QRectF whole = geometry_.tiles();
        for (const int tile : tiles_) {
            const double distance = QLineF(whole.center(), geometry_.cell(tile).center()).length() /
                                    std::hypot(whole.width(), whole.height());
            const double strength = 1 - std::abs(progress - 0.25 - distance) * 4;
            if (progress < 1 && strength > 0) {
                painter_.setOpacity(strength * 0.85);
                paintFace(tile, scene_.board[tile] == colors_ - 1 ? 0 : colors_ - 1);
            }
        }
    }

    QPainter& painter_;
    const Scene& scene_;
    const Geometry& geometry_;
    const Theme& theme_;
    const Effects& effects_;
    SpriteCache* cache_;
    Layout layout_;
    int colors_;
    QRectF area_;
    std::vector<int> tiles_; // that touch the area
};

} // namespace

void paintBoard(QPainter& painter, const Scene& scene, const Geometry& geometry, const Theme& theme,
                const PaintOptions& options) {
    const double ratio = painter.device()->devicePixelRatio();
    if (SpriteCache* cache = options.cache)
        if (cache->pitch != geometry.pitch() || cache->pixelRatio != ratio || cache->theme != theme)
            *cache = {theme, geometry.pitch(), ratio};
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    Pass(painter, scene, geometry, theme, options).run();
    painter.restore();
}

QPixmap thumbnail(const Scene& scene, const Theme& theme, int side, double pixelRatio) {
    QPixmap pixmap(QSize(side, side) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    SpriteCache cache;
    paintBoard(painter, scene, Geometry(scene.rules.layout(), QRectF(0, 0, side, side), pixelRatio),
               theme, {.cache = &cache});
    return pixmap;
}

} // namespace lightsout
