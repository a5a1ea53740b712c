#include "ui/paint/board_painter.h"

#include "ui/paint/emblem_art.h"
#include "ui/paint/light_show.h"
#include "ui/paint/mark_art.h"
#include "ui/paint/picture_painter.h"
#include "ui/paint/plate_painter.h"
#include "ui/paint/solid_cube.h"
#include "ui/paint/tile_art.h"
#include "ui/paint/wire_painter.h"
#include "ui/words/wiring_words.h"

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
          colors_(scene.rules.colors()), faces_(scene.rules.spec().appearance.faces),
          hasMaps_(geometry.pitch() >= art::smallestRoomy && hasLittleMaps(scene.rules)),
          area_(options.area.value_or(geometry.plate())) {
        const double margin = art::overhang * geometry.pitch();
        tiles_ = geometry.cellsTouching(area_.adjusted(-margin, -margin, margin, margin));
        std::erase_if(tiles_, [&](int tile) { return scene.rules.isHole(tile); });
    }

    void run() {
        paintPlate(painter_, scene_, geometry_, theme_, area_);
        if (theme_.glows && !scene_.flat && scene_.picture.isNull() && geometry_.pitch() >= 14)
            for (const int tile : tiles_)
                paintHalo(tile);
        paintWiresUnder(painter_, scene_, geometry_, theme_, effects_);
        for (const int tile : tiles_)
            paintTile(tile);
        if (scene_.won) {
            paintLabels();
            return celebrate();
        }
        for (const int tile : tiles_)
            paintQuietMarks(tile);
        if (scene_.spotlight.isOn())
            paintSpotlight();
        if (scene_.hint) // under the marks, whose counts must stay legible
            paintHint(*scene_.hint);
        if (const std::optional<int> selected = scene_.spotlight.selected)
            art::spotlight(painter_, geometry_.cell(*selected), formOf(*selected));
        paintLabels();
        for (const int tile : tiles_)
            paintMarks(tile);
        paintCoachMarks();
        paintNumbers();
        for (const int tile : effects_.outlined)
            if (geometry_.cell(tile).adjusted(-2, -2, 2, 2).intersects(area_))
                stamp(Outline, scene_.flat ? 1 : 0, tile, [&](QPainter& to, const QRectF& cell) {
                    art::outline(to, cell, scene_.flat, formOf(tile));
                });
        paintWiresOver(painter_, scene_, geometry_, theme_, effects_);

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
        const double margin = sprite == Halo || sprite == Outline || sprite == PressMark ||
                                      keyOf(tile) == art::Form::Hexagon
                                  ? std::ceil(art::overhang * cell.width() * ratio) / ratio
                                  : 0;
        QPixmap& pixmap = cache_->sprites[(((variant * 16 + colors_) * 16 + sprite) * 2 +
                                           static_cast<int>(keyOf(tile))) *
                                              2 +
                                          (formOf(tile) == art::Form::Round ? 1 : 0)];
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
    bool showsEffect(int tile) const { return hasMaps_ && scene_.rules.canPress(tile); }
    /// Whether marks must keep out of the middle.
    bool isTaken(int tile) const {
        return showsEffect(tile) || faces_ != Faces::Lamps || scene_.rules.isLever(tile);
    }

    art::Form keyOf(int tile) const {
        return layout_.shape(tile) == CellShape::Hexagon ? art::Form::Hexagon : art::Form::Square;
    }
    art::Form formOf(int tile) const {
        return scene_.canPressNow(tile) ? keyOf(tile) : art::Form::Round;
    }
    art::Face faceOf(int tile, int value) const {
        return {value,        colors_, scene_.flat,
                formOf(tile), faces_,  faces_ == Faces::Runes ? tile % art::runeCount : 0};
    }
    PicturePainter picture() const {
        return {painter_, scene_.picture, layout_, geometry_, !cache_};
    }

    void paintPictureOn(int tile) {
        const QRectF body = art::bodyOf(geometry_.cell(tile));
        if (keyOf(tile) != art::Form::Square || (scene_.due && formOf(tile) == art::Form::Round))
            return picture().paint(
                art::shapeOf(body, false, scene_.due ? formOf(tile) : keyOf(tile)));
        picture().paint(body);
        stamp(CardFrame, 0, tile,
              [&](QPainter& to, const QRectF& cell) { art::cardFrame(to, cell, theme_); });
    }

    void paintFace(int tile, int value) {
        const Rules& rules = scene_.rules;
        if (rules.isLever(tile))
            return art::lever(painter_, geometry_.cell(tile), theme_, letterOf(rules.keyOf(tile)),
                              wireColor(rules, tile, theme_),
                              valueIn(scene_.standing, tile) % 2 == 1);
        if (showsPicture(value))
            return paintPictureOn(tile);
        const art::Face face = faceOf(tile, value);
        if (showsBack(value))
            return stamp(CardBack, 0, tile, [&](QPainter& to, const QRectF& cell) {
                art::cardBack(to, cell, face.form);
            });
        stamp(Face,
              ((face.rune * 4 + static_cast<int>(faces_)) * 16 + value) * 2 + (face.flat ? 1 : 0),
              tile, [&](QPainter& to, const QRectF& cell) { art::face(to, cell, theme_, face); });
    }

    /// The numbers that the wiring table goes by, and the names that were given.
    void paintLabels() {
        if (geometry_.pitch() < art::smallestRoomy)
            return;
        const bool isNumbered = hasNumberedTiles(scene_.rules);
        if (!isNumbered && scene_.rules.spec().appearance.names.empty())
            return;
        for (const int tile : tiles_) {
            const QRectF cell = geometry_.cell(tile);
            const QString number = QString::number(tile + 1);
            const QPointF corner =
                art::inCorner(cell, faces_ == Faces::Lamps ? formOf(tile) : keyOf(tile),
                              {-1.08, -1.08})
                    .center();
            if (isNumbered && scene_.rules.isTile(tile))
                art::tag(painter_, corner, std::max(9.0, cell.width() * 0.16), number, Qt::white,
                         cell.width() * 0.55);
            if (const QString name = ownName(scene_.rules, tile); !name.isEmpty())
                art::tag(painter_, art::offCentre(cell, 0, 0.46),
                         std::max(11.0, cell.width() * 0.18), name, Qt::white, cell.width() * 1.15);
        }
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
        art::hintRing(painter_, geometry_.cell(tile),
                      faces_ != Faces::Lamps || scene_.rules.isLever(tile));
        if (!showsPicture(scene_.board[tile]))
            art::valueBadge(painter_, geometry_.cell(tile), theme_,
                            faceOf(tile, scene_.board[tile]));
    }

    void paintQuietMarks(int tile) {
        const int value = scene_.board[tile];

        if (const int goal = valueIn(scene_.goal, tile); scene_.goal.area() > 0 && goal != value)
            stamp(GoalRim, goal, tile, [&](QPainter& to, const QRectF& cell) {
                art::goalRim(to, cell, theme_.tile(goal, colors_), formOf(tile));
            });

        const art::Ground ground =
            showsPicture(value) ? art::Ground() : theme_.tile(value, colors_);
        const bool isAside = !ground || isTaken(tile) || valueIn(scene_.presses, tile) != 0;
        const int variant = (ground ? value : colors_) * 2 + (isAside ? 1 : 0);
        const auto placed = [=, this](const QRectF& cell) {
            return isAside ? art::inset(art::inCorner(cell, formOf(tile), {-1, 1.04}),
                                        0.17 * cell.width())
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
            stamp(Padlock, 4 * variant + static_cast<int>(faces_), tile,
                  [&](QPainter& to, const QRectF& cell) {
                      art::padlock(to, faces_ == Faces::Lamps ? cell : placed(cell), ground);
                  });
    }

    void paintSpotlight() {
        const Spotlight& spot = scene_.spotlight;
        std::set<int> lit(spot.area.begin(), spot.area.end());
        lit.insert(spot.lamps.begin(), spot.lamps.end());
        for (const int tile : tiles_) {
            const QRectF cell = geometry_.cell(tile);
            if (lit.contains(tile))
                art::spotlight(painter_, cell, formOf(tile));
            else if (!spot.reaches.contains(tile) && tile != scene_.hint && tile != spot.leave)
                painter_.fillPath(art::shapeOf(cell, true, keyOf(tile)), faded(theme_.plate, 0.25));
        }
    }

    void paintCoachMarks() {
        const Spotlight& spot = scene_.spotlight;

        for (const int tile : spot.ruledOut)
            art::leaveAlone(painter_, geometry_.cell(tile), true);
        if (spot.leave)
            art::leaveAlone(painter_, geometry_.cell(*spot.leave), false);
        for (const auto& [tile, bits] : spot.reaches)
            art::reachTag(painter_, geometry_.cell(tile), Spotlight::lettersOf(bits, scene_.rules));
        const double pastNumber =
            !spot.lamps.empty() && hasNumberedTiles(scene_.rules) ? 0.58 * geometry_.pitch() : 0;
        for (int index = 0; index < std::ssize(spot.lamps); ++index)
            art::lampLetter(painter_, geometry_.cell(spot.lamps[index]).translated(pastNumber, 0),
                            Spotlight::lettersOf(1 << index, scene_.rules));
    }

    void paintMarks(int tile) {
        if (showsEffect(tile)) {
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
            stamp(SuspectMark, 0, tile, [&](QPainter& to, const QRectF& cell) {
                art::suspectMark(to, cell, keyOf(tile));
            });
        const auto clearOfMiddle = [&](const QRectF& cell) {
            const bool isLever = scene_.rules.isLever(tile); // whose knob is on the right
            if (!isTaken(tile))
                return cell;
            return art::inset(
                art::inCorner(cell, formOf(tile), QPointF(isLever ? -1.15 : 1.15, -1.15)),
                0.1 * cell.width());
        };
        if (valueIn(scene_.unseen, tile) != 0)
            art::orderMark(painter_,
                           art::inset(art::inCorner(geometry_.cell(tile), formOf(tile), {1, 1}),
                                      0.15 * geometry_.pitch()),
                           "?");
        const int times = valueIn(scene_.presses, tile);
        if (times > 0 && !scene_.order.empty())
            art::orderMark(painter_, clearOfMiddle(geometry_.cell(tile)), scene_.stepsAt(tile));
        else if (times > 0)
            stamp(PressMark, 3 * times + isTaken(tile) + scene_.rules.isLever(tile), tile,
                  [&](QPainter& to, const QRectF& cell) {
                      art::pressMark(to, clearOfMiddle(cell), times);
                  });
    }

    /// A picture's gaps close, and the show is a sheen on it. Other boards flash their lamps.
    void celebrate() {
        const double progress = effects_.celebration;
        const QRectF whole = geometry_.tiles();
        const bool hasPicture = !scene_.picture.isNull();
        if (hasPicture) {
            painter_.setOpacity(std::clamp(progress * (1 + scene_.acts) - 0.4, 0.0, 1.0));
            picture().paint(whole);
        }
        if (progress >= 1)
            return;
        const double radius = std::hypot(whole.width(), whole.height()) / 2;
        for (const int tile : tiles_) {
            const QRectF cell = geometry_.cell(tile);
            const double glow =
                glowInShow(scene_.acts, progress, (cell.center() - whole.center()) / radius);
            painter_.setOpacity(glow * (hasPicture ? 0.3 : 0.85));
            if (glow > 0 && hasPicture)
                painter_.fillPath(art::shapeOf(cell, true, keyOf(tile)), Qt::white);
            else if (glow > 0)
                paintFace(tile, scene_.board[tile] == colors_ - 1 ? 0 : colors_ - 1);
        }
    }

    void paintNumbers() {
        for (int index = 0; index < std::ssize(scene_.counted); ++index) {
            const int tile = scene_.counted[index];
            const QRectF cell = art::inCorner(geometry_.cell(tile), formOf(tile), {-1, -1});
            art::tag(painter_, cell.center(), 0.24 * cell.width(), QString::number(index + 1),
                     Qt::white, 0.5 * cell.width());
        }
    }

    QPainter& painter_;
    const Scene& scene_;
    const Geometry& geometry_;
    const Theme& theme_;
    const Effects& effects_;
    SpriteCache* cache_;
    const Layout& layout_;
    int colors_;
    Faces faces_;
    bool hasMaps_;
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
    const QRectF area(0, 0, side, side);
    if (scene.rules.layout().cubeSide())
        SolidCube(scene.rules.layout(), area, pixelRatio)
            .paint(painter, scene, theme, {.cache = &cache});
    else
        paintBoard(painter, scene, Geometry(scene.rules.layout(), area, pixelRatio, rimOf(scene)),
                   theme, {.cache = &cache});
    return pixmap;
}

} // namespace lightsout
