#include "ui/paint/board_painter.h"

#include "ui/intake/images.h"
#include "ui/paint/mark_art.h"
#include "ui/paint/plate_painter.h"
#include "ui/paint/tile_art.h"

#include <numbers>
#include <set>

namespace lightsout {
namespace {

enum Sprite {
    Halo,
    Face,
    CardBack,
    CardFrame,
    Tick,
    Cross,
    Padlock,
    PressMark,
    WitnessMark,
    SuspectMark,
    GoalRim,
    Outline
};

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
        paintPlate(painter_, scene_, geometry_, theme_, area_);
        if (theme_.glows && !scene_.flat && scene_.picture.isNull() && geometry_.pitch() >= 14)
            for (const int tile : tiles_)
                paintHalo(tile);
        for (const int tile : tiles_)
            paintTile(tile);
        if (scene_.won)
            return celebrate();
        for (const int tile : tiles_)
            paintQuietMarks(tile);
        if (scene_.spotlight.isOn())
            paintSpotlight();
        if (scene_.hint) // under the marks, whose counts must stay legible
            paintHint(*scene_.hint);
        for (const int tile : tiles_)
            paintMarks(tile);
        paintCoachMarks();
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

    void paintHalo(int tile) {
        const int value = scene_.board[tile];
        if (value != 0)
            stamp(Halo, value, tile, [&](QPainter& to, const QRectF& cell) {
                art::halo(to, cell, theme_.tile(value, colors_));
            });
    }

    bool showsPicture(int value) const { return !scene_.picture.isNull() && value == colors_ - 1; }

    bool showsBack(int value) const { return scene_.framed && value == 0 && theme_.glows; }
    bool showsEffect(int tile) const {
        return scene_.rules.hasLinks() && scene_.rules.canPress(tile) &&
               geometry_.pitch() >= art::smallestRoomy;
    }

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
        if (showsBack(value))
            return stamp(CardBack, face.fixed ? 1 : 0, tile, [&](QPainter& to, const QRectF& cell) {
                art::cardBack(to, cell, face.fixed);
            });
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

    void paintQuietMarks(int tile) {
        const int value = scene_.board[tile];
        const bool isRound = !scene_.rules.canPress(tile);
        if (const int goal = valueIn(scene_.goal, tile); scene_.goal.area() > 0 && goal != value)
            stamp(GoalRim, 2 * goal + (isRound ? 1 : 0), tile,
                  [&](QPainter& to, const QRectF& cell) {
                      art::goalRim(to, cell, theme_.tile(goal, colors_), isRound);
                  });

        const art::Ground ground =
            showsPicture(value) ? art::Ground() : theme_.tile(value, colors_);
        const bool isAside = !ground || showsEffect(tile) || valueIn(scene_.presses, tile) != 0;
        const int variant = (ground ? value : colors_) * 2 + (isAside ? 1 : 0);
        const auto placed = [=](const QRectF& cell) {
            return isAside ? art::inset(cell, 0.17 * cell.width())
                                 .translated(QPointF(-0.27, 0.28) * cell.width())
                           : cell;
        };
        if (const int times = valueIn(scene_.standing, tile))
            stamp(Tick, variant * 16 + times, tile, [&](QPainter& to, const QRectF& cell) {
                art::tick(to, placed(cell), ground,
                          colors_ > 2 ? std::optional(times) : std::nullopt);
            });
        else if (valueIn(scene_.marks, tile) != 0)
            stamp(Cross, variant, tile,
                  [&](QPainter& to, const QRectF& cell) { art::cross(to, placed(cell), ground); });
        else if (scene_.rules.isLocked(tile) && geometry_.pitch() >= art::smallestDetailed)
            stamp(Padlock, variant, tile,
                  [&](QPainter& to, const QRectF& cell) { art::padlock(to, cell, ground); });
    }

    void paintSpotlight() {
        const Spotlight& spot = scene_.spotlight;
        std::set<int> lit(spot.area.begin(), spot.area.end());
        lit.insert(spot.lamps.begin(), spot.lamps.end());
        for (const int tile : tiles_) {
            const QRectF cell = geometry_.cell(tile);
            if (lit.contains(tile))
                art::spotlight(painter_, cell, !scene_.rules.canPress(tile));
            else if (!spot.reaches.contains(tile) && tile != scene_.hint && tile != spot.leave)
                painter_.fillRect(cell, faded(theme_.plate, 0.25));
        }
    }

    void paintCoachMarks() {
        const Spotlight& spot = scene_.spotlight;
        for (const int tile : spot.ruledOut)
            art::leaveAlone(painter_, geometry_.cell(tile), true);
        if (spot.leave)
            art::leaveAlone(painter_, geometry_.cell(*spot.leave), false);
        for (const auto& [tile, bits] : spot.reaches)
            art::reachTag(painter_, geometry_.cell(tile), Spotlight::lettersOf(bits));
        for (int index = 0; index < std::ssize(spot.lamps); ++index)
            art::lampLetter(painter_, geometry_.cell(spot.lamps[index]),
                            Spotlight::lettersOf(1 << index));
    }

    void paintMarks(int tile) {
        const bool hasMap = showsEffect(tile);
        if (hasMap) {
            std::vector<QPoint> offsets;
            for (const int other : scene_.rules.reach(tile))
                offsets.emplace_back(qRound(layout_.centre(other).x - layout_.centre(tile).x),
                                     qRound(layout_.centre(other).y - layout_.centre(tile).y));
            art::effect(painter_, geometry_.cell(tile), offsets,
                        inkOn(theme_.tile(scene_.board[tile], colors_)));
        }

        if (const int weight = valueIn(scene_.witness, tile))
            stamp(WitnessMark, weight, tile, [&](QPainter& to, const QRectF& cell) {
                art::witnessMark(to, cell, weight, colors_ > 2);
            });
        if (valueIn(scene_.suspects, tile) != 0)
            stamp(SuspectMark, 0, tile, art::suspectMark);
        if (const int times = valueIn(scene_.presses, tile)) {
            stamp(PressMark, 2 * times + (hasMap ? 1 : 0), tile,
                  [&](QPainter& to, const QRectF& cell) {
                      const double aside =
                          hasMap ? 0.27 * cell.width() : 0; // clear of the little map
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
