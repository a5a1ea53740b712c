#include "ui/paint/tile_painter.h"

#include "ui/paint/emblem_art.h"
#include "ui/paint/mark_art.h"
#include "ui/paint/wire_painter.h"
#include "ui/words/wiring_words.h"

#include <QPainter>

namespace lightsout {
namespace {

constexpr double smallestLockWithDigit = 34;

enum Sprite {
    Halo,
    Face,
    CardBack,
    CardFrame,
    Fingerprint,
    Cross,
    Padlock,
    PressMark,
    WitnessMark,
    SuspectMark,
    GoalRim,
    SettledVeil,
    StuckFlag,
    OpenCount,
    Outline
};

} // namespace

TilePainter::TilePainter(QPainter& painter, const Scene& scene, const Geometry& geometry,
                         const Theme& theme, SpriteCache* cache)
    : painter_(painter), scene_(scene), geometry_(geometry), theme_(theme), cache_(cache),
      layout_(scene.rules.layout()), colors_(scene.rules.colors()),
      faces_(scene.rules.spec().appearance.faces),
      hasMaps_(geometry.pitch() >= art::smallestRoomy && hasLittleMaps(scene.rules)) {}

template <class Draw>
void TilePainter::stamp(int sprite, int variant, int tile, const Draw& draw) {
    const QRectF cell = geometry_.cell(tile);
    if (!cache_)
        return draw(painter_, cell);
    const double ratio = cache_->pixelRatio;
    const double margin = sprite == Halo || sprite == Outline || sprite == PressMark ||
                                  keyOf(tile) != art::Form::Square
                              ? std::ceil(art::overhang * cell.width() * ratio) / ratio
                              : 0;
    QPixmap& pixmap = cache_->sprites[(((variant * 16 + colors_) * 16 + sprite) * 3 +
                                       static_cast<int>(keyOf(tile))) *
                                          2 +
                                      (formOf(tile) == art::Form::Round ? 1 : 0)];
    if (pixmap.isNull()) {
        const int side = static_cast<int>(std::ceil((cell.width() + 2 * margin) * ratio - 0.01));
        pixmap = QPixmap(side, side);
        pixmap.setDevicePixelRatio(ratio);
        pixmap.fill(Qt::transparent);
        QPainter to(&pixmap);
        to.setRenderHint(QPainter::Antialiasing);
        draw(to, QRectF({margin, margin}, cell.size()));
    }
    painter_.drawPixmap(cell.topLeft() - QPointF(margin, margin), pixmap);
}

void TilePainter::paintHalo(int tile) {
    const int value = scene_.board[tile];
    if (value != 0 && valueIn(scene_.settled, tile) == 0)
        stamp(Halo, value, tile, [&](QPainter& to, const QRectF& cell) {
            art::halo(to, cell, theme_.tile(value, colors_));
        });
}

void TilePainter::paintPictureOn(int tile) {
    const QRectF body = art::bodyOf(geometry_.cell(tile));
    if (keyOf(tile) != art::Form::Square || (scene_.due && formOf(tile) == art::Form::Round))
        return picture().paint(art::shapeOf(body, scene_.due ? formOf(tile) : keyOf(tile)));
    picture().paint(body);
    stamp(CardFrame, 0, tile,
          [&](QPainter& to, const QRectF& cell) { art::cardFrame(to, cell, theme_); });
}

void TilePainter::paintFace(int tile, int value) {
    const Rules& rules = scene_.rules;
    if (rules.isLever(tile))
        return art::lever(painter_, geometry_.cell(tile), theme_, letterOf(rules.keyOf(tile)),
                          wireColor(rules, tile, theme_), valueIn(scene_.standing, tile) % 2 == 1);
    if (showsPicture(value))
        return paintPictureOn(tile);
    const art::Face face = faceOf(tile, value);
    if (showsBack(value))
        return stamp(CardBack, 0, tile,
                     [&](QPainter& to, const QRectF& cell) { art::cardBack(to, cell, face.form); });
    stamp(Face, (face.rune * 4 + static_cast<int>(faces_)) * 16 + value, tile,
          [&](QPainter& to, const QRectF& cell) { art::face(to, cell, theme_, face); });
}

void TilePainter::paintHint(int tile) {
    art::hintRing(painter_, geometry_.cell(tile),
                  faces_ != Faces::Lamps || scene_.rules.isLever(tile));
    if (!showsPicture(scene_.board[tile]))
        art::valueBadge(painter_, geometry_.cell(tile), theme_, faceOf(tile, scene_.board[tile]));
}

void TilePainter::paintQuietMarks(int tile) {
    const int value = scene_.board[tile];

    if (const int goal = valueIn(scene_.goal, tile); scene_.goal.area() > 0 && goal != value)
        stamp(GoalRim, goal, tile, [&](QPainter& to, const QRectF& cell) {
            art::goalRim(to, cell, theme_.tile(goal, colors_), formOf(tile));
        });

    const bool isMarked = valueIn(scene_.standing, tile) != 0 || valueIn(scene_.marks, tile) != 0;
    const int tag = scene_.tags.at(tile);
    const bool isTried = valueIn(scene_.tried, tile) != 0 && (isMarked || tag != 0);
    const art::Ground ground = isTried               ? QColor(art::trialInk)
                               : showsPicture(value) ? art::Ground()
                                                     : theme_.tile(value, colors_);
    const bool isAside = showsPicture(value) || isTaken(tile) || valueIn(scene_.presses, tile) != 0;
    const int variant = (isTried ? colors_ + 1 : ground ? value : colors_) * 2 + (isAside ? 1 : 0);
    const auto placed = [=, this](const QRectF& cell) {
        return isAside
                   ? art::inset(art::inCorner(cell, formOf(tile), {colors_ > 2 ? -0.8 : -1, 1.04}),
                                0.17 * cell.width())
                   : cell;
    };
    // On a small tile a padlock would run into the colour's digit. Its round form still tells.
    const bool hasRoomForLock =
        geometry_.pitch() >=
        (colors_ > 2 && value > 0 ? smallestLockWithDigit : art::smallestDetailed);
    const QRectF whole = geometry_.cell(tile);
    if (isTried)
        art::trialDisc(painter_, placed(whole));
    if (tag != 0)
        art::groupTag(painter_,
                      !isMarked ? placed(whole)
                                : art::inset(art::inCorner(whole, formOf(tile), {1, -1}),
                                             0.2 * whole.width()),
                      tag);
    if (valueIn(scene_.plan, tile) != 0)
        art::planRing(painter_, placed(whole), ground);
    if (const int times = valueIn(scene_.standing, tile))
        stamp(Fingerprint, variant * 16 + times, tile, [&](QPainter& to, const QRectF& cell) {
            art::fingerprint(to, placed(cell), ground,
                             colors_ > 2 ? std::optional(times) : std::nullopt);
        });
    else if (valueIn(scene_.marks, tile) != 0)
        stamp(Cross, variant, tile,
              [&](QPainter& to, const QRectF& cell) { art::cross(to, placed(cell), ground); });
    else if (scene_.rules.isLocked(tile) && hasRoomForLock)
        stamp(Padlock, 4 * variant + static_cast<int>(faces_), tile,
              [&](QPainter& to, const QRectF& cell) {
                  art::padlock(to, faces_ == Faces::Lamps ? cell : placed(cell), ground);
              });
}

void TilePainter::paintLampState(int tile) {
    if (valueIn(scene_.settled, tile) != 0) {
        stamp(SettledVeil, 0, tile, [&](QPainter& to, const QRectF& cell) {
            art::settledVeil(to, cell, theme_.plate, formOf(tile));
        });
    } else if (valueIn(scene_.stuck, tile) != 0) {
        stamp(StuckFlag, 0, tile,
              [&](QPainter& to, const QRectF& cell) { art::stuckFlag(to, cell, formOf(tile)); });
    } else if (scene_.showsCountAt(tile) && geometry_.pitch() >= art::smallestRoomy) {
        const int count = scene_.openTiles[tile];
        const int value = scene_.board[tile];
        const QPointF corner(hasNumberedTiles(scene_.rules) ? 1 : -1,
                             -1); // its number is on the left
        stamp(OpenCount, (count * 16 + value) * 2 + (corner.x() > 0 ? 1 : 0), tile,
              [&](QPainter& to, const QRectF& cell) {
                  art::openCount(to, art::inCorner(cell, formOf(tile), corner), count,
                                 theme_.tile(value, colors_));
              });
    }
}

void TilePainter::paintMarks(int tile) {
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
        stamp(SuspectMark, 0, tile,
              [&](QPainter& to, const QRectF& cell) { art::suspectMark(to, cell, keyOf(tile)); });
    const auto clearOfMiddle = [&](const QRectF& cell) {
        const bool isLever = scene_.rules.isLever(tile); // a lever's knob is on the right
        if (!isTaken(tile))
            return cell;
        return art::inset(art::inCorner(cell, formOf(tile), QPointF(isLever ? -1.15 : 1.15, -1.15)),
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

bool TilePainter::isTaken(int tile) const {
    return showsEffect(tile) || faces_ != Faces::Lamps || scene_.rules.isLever(tile);
}

art::Form TilePainter::keyOf(int tile) const {
    if (layout_.shape(tile) == CellShape::Square)
        return art::Form::Square;
    return layout_.standsOnPoint() ? art::Form::LyingHexagon : art::Form::Hexagon;
}

art::Form TilePainter::formOf(int tile) const {
    return scene_.canPressNow(tile) ? keyOf(tile) : art::Form::Round;
}

void TilePainter::paintOutline(int tile) {
    stamp(Outline, 0, tile,
          [&](QPainter& to, const QRectF& cell) { art::outline(to, cell, false, formOf(tile)); });
}

void TilePainter::paintCauseOutline(int tile) {
    stamp(Outline, 1, tile,
          [&](QPainter& to, const QRectF& cell) { art::outline(to, cell, true, formOf(tile)); });
}

art::Face TilePainter::faceOf(int tile, int value) const {
    return {value, colors_, formOf(tile), faces_,
            faces_ == Faces::Runes ? tile % art::runeCount : 0};
}

} // namespace lightsout
