#include "ui/paint/board_painter.h"

#include "ui/paint/light_show.h"
#include "ui/paint/mark_art.h"
#include "ui/paint/plate_painter.h"
#include "ui/paint/solid_cube.h"
#include "ui/paint/wire_painter.h"
#include "ui/words/wiring_words.h"

#include <numbers>
#include <set>

namespace lightsout {
namespace {

class Pass {
public:
    Pass(QPainter& painter, const Scene& scene, const Geometry& geometry, const Theme& theme,
         const PaintOptions& options)
        : painter_(painter), scene_(scene), geometry_(geometry), theme_(theme),
          effects_(options.effects), tile_(painter, scene, geometry, theme, options.cache),
          area_(options.area.value_or(geometry.plate())), hasGuides_(options.hasGuides) {
        const double margin = art::overhang * geometry.pitch();
        tiles_ = geometry.cellsTouching(area_.adjusted(-margin, -margin, margin, margin));
        std::erase_if(tiles_, [&](int tile) { return scene.rules.isHole(tile); });
    }

    void run() {
        paintPlate(painter_, scene_, geometry_, theme_, area_);
        if (theme_.glows && scene_.picture.isNull() && geometry_.pitch() >= 14)
            for (const int tile : tiles_)
                tile_.paintHalo(tile);
        paintWiresUnder(painter_, scene_, geometry_, theme_, effects_);
        for (const int tile : tiles_)
            paintTile(tile);
        if (scene_.won) {
            paintLabels();
            return celebrate();
        }
        if (hasGuides_)
            paintGuides(painter_, scene_, geometry_, theme_);
        for (const int tile : tiles_) {
            tile_.paintQuietMarks(tile);
            tile_.paintLampState(tile);
        }
        if (scene_.spotlight.isOn())
            paintSpotlight();
        if (scene_.hint) // under the marks, whose counts must stay legible
            tile_.paintHint(*scene_.hint);
        if (const std::optional<int> selected = scene_.spotlight.selected)
            art::spotlight(painter_, geometry_.cell(*selected), tile_.formOf(*selected));
        for (const int tile : effects_.outlined)
            if (scene_.spotlight.reaches.empty() && // the coach's outlines must stand alone
                geometry_.cell(tile).adjusted(-2, -2, 2, 2).intersects(area_))
                effects_.outlinesCauses ? tile_.paintCauseOutline(tile) : tile_.paintOutline(tile);
        paintLabels();
        for (const int tile : tiles_)
            tile_.paintMarks(tile);
        paintCoachMarks();
        paintNumbers();
        paintWiresOver(painter_, scene_, geometry_, theme_, effects_);

        if (effects_.focus)
            art::focusCorners(painter_, geometry_.cell(*effects_.focus));
    }

private:
    /// Paints the numbers that the wiring table goes by, and the names that were given.
    void paintLabels() {
        if (geometry_.pitch() < art::smallestRoomy)
            return;
        const bool isNumbered = hasNumberedTiles(scene_.rules);
        if (!isNumbered && scene_.rules.spec().appearance.names.empty())
            return;
        const bool areLamps = scene_.rules.spec().appearance.faces == Faces::Lamps;
        for (const int tile : tiles_) {
            const QRectF cell = geometry_.cell(tile);
            const bool hasOwnNumber =
                isNumbered && scene_.rules.isTile(tile) && isNamedByNumber(scene_.rules, tile);
            const QString number =
                hasOwnNumber ? ownName(scene_.rules, tile) : QString::number(tile + 1);
            const QPointF corner =
                art::inCorner(cell, areLamps ? tile_.formOf(tile) : tile_.keyOf(tile),
                              {-1.08, -1.08})
                    .center();
            if (isNumbered && scene_.rules.isTile(tile))
                art::tag(painter_, corner, std::max(9.0, cell.width() * 0.16), number, Qt::white,
                         cell.width() * 0.55);
            if (const QString name = ownName(scene_.rules, tile); !name.isEmpty() && !hasOwnNumber)
                art::tag(painter_, art::offCentre(cell, 0, 0.46),
                         std::max(11.0, cell.width() * 0.18), name, Qt::white, cell.width() * 1.15);
        }
    }

    void paintTile(int tile) {
        const int value = scene_.board[tile];
        const auto turn = effects_.turning.find(tile);
        if (turn == effects_.turning.end())
            return tile_.paintFace(tile, value);
        const auto [from, progress] = turn->second;
        painter_.save();
        if (tile_.showsPicture(from) || tile_.showsPicture(value)) { // flips like a card
            const double middle = geometry_.cell(tile).center().x();
            painter_.translate(middle, 0);
            painter_.scale(std::max(0.04, std::abs(std::cos(progress * std::numbers::pi))), 1);
            painter_.translate(-middle, 0);
            tile_.paintFace(tile, progress < 0.5 ? from : value);
        } else {
            tile_.paintFace(tile, value);
            painter_.setOpacity(0.55 * (1 - progress) * (1 - progress));
            tile_.paintFace(tile, from);
        }
        painter_.restore();
    }

    void paintSpotlight() {
        const Spotlight& spot = scene_.spotlight;
        std::set<int> lit(spot.area.begin(), spot.area.end());
        // Beside an area, or among numbered tiles, an outlined lamp would pass for a tile that is
        // meant.
        if (lit.empty() && scene_.counted.empty())
            lit.insert(spot.lamps.begin(), spot.lamps.end());
        for (const int tile : tiles_) {
            const QRectF cell = geometry_.cell(tile);
            if (lit.contains(tile))
                art::spotlight(painter_, cell, tile_.formOf(tile));
            else if (!spot.reaches.contains(tile) && std::ranges::count(spot.lamps, tile) == 0 &&
                     tile != scene_.hint && tile != spot.leave)
                painter_.fillPath(art::shapeOf(cell, tile_.keyOf(tile)), faded(theme_.plate, 0.25));
        }
    }

    void paintCoachMarks() {
        const Spotlight& spot = scene_.spotlight;

        for (const int tile : spot.ruledOut)
            art::leaveAlone(painter_, geometry_.cell(tile), true);
        if (spot.leave)
            art::leaveAlone(painter_, geometry_.cell(*spot.leave), false);
        for (const auto& [tile, lamps] : spot.reaches)
            art::reachTag(painter_, geometry_.cell(tile), scene_.lampsReachedBy(tile));
        const double pastNumber =
            !spot.lamps.empty() && hasNumberedTiles(scene_.rules) ? 0.58 * geometry_.pitch() : 0;
        for (int index = 0; index < std::ssize(spot.lamps); ++index)
            art::lampLetter(painter_, geometry_.cell(spot.lamps[index]).translated(pastNumber, 0),
                            scene_.lampNames({index}));
    }

    /// Closes a picture's gaps, and runs a sheen over the tiles.
    void celebrate() {
        const double progress = effects_.celebration;
        const QRectF whole = geometry_.tiles();
        const bool hasPicture = !scene_.picture.isNull();
        painter_.setOpacity(std::clamp(progress * (1 + scene_.acts) - 0.4, 0.0, 1.0));
        if (hasPicture)
            tile_.picture().paint(whole);
        if (progress >= 1)
            return;
        const double radius = std::hypot(whole.width(), whole.height()) / 2;
        for (const int tile : tiles_) {
            const QRectF cell = geometry_.cell(tile);
            const double glow =
                glowInShow(scene_.acts, progress, (cell.center() - whole.center()) / radius);
            painter_.setOpacity(glow * 0.3);
            if (glow > 0)
                painter_.fillPath(art::shapeOf(hasPicture ? cell : art::bodyOf(cell),
                                               hasPicture ? tile_.keyOf(tile) : tile_.formOf(tile)),
                                  Qt::white);
        }
    }

    void paintNumbers() {
        for (int index = 0; index < std::ssize(scene_.counted); ++index) {
            const int tile = scene_.counted[index];
            if (std::ranges::count(scene_.spotlight.lamps, tile) >
                0) // its number is drawn as a lamp's name
                continue;
            const QRectF cell = art::inCorner(geometry_.cell(tile), tile_.formOf(tile), {-1, -1});
            art::tag(painter_, cell.center(), 0.24 * cell.width(), QString::number(index + 1),
                     Qt::white, 0.5 * cell.width());
        }
    }

    QPainter& painter_;
    const Scene& scene_;
    const Geometry& geometry_;
    const Theme& theme_;
    const Effects& effects_;
    TilePainter tile_;
    QRectF area_;
    bool hasGuides_;
    std::vector<int> tiles_; // the tiles that touch the area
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
