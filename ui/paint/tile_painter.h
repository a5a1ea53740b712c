#pragma once

#include "ui/paint/geometry.h"
#include "ui/paint/picture_painter.h"
#include "ui/paint/scene.h"
#include "ui/paint/tile_art.h"

#include <QPixmap>

#include <unordered_map>

namespace lightsout {

/// Parts of tiles, drawn once at one size and then copied.
struct SpriteCache {
    Theme theme{};
    double pitch = 0;
    double pixelRatio = 0;
    std::unordered_map<int, QPixmap> sprites{};
};

/// Paints the layers of one tile of a scene, which are listed here from the bottom up.
class TilePainter {
public:
    TilePainter(QPainter& painter, const Scene& scene, const Geometry& geometry, const Theme& theme,
                SpriteCache* cache = nullptr);

    void paintHalo(int tile);
    void paintFace(int tile, int value);
    /// Paints the goal's rim, and the player's own marks or a lock.
    void paintQuietMarks(int tile);
    /// Paints that a lamp is settled or stuck, or else its count of open tiles.
    void paintLampState(int tile);
    void paintHint(int tile);
    /// Paints a tile's little map, and the solver's marks on it.
    void paintMarks(int tile);
    void paintOutline(int tile);
    /// The dashed outline of an open tile that can still change the lamp under the pointer.
    void paintCauseOutline(int tile);

    /// The shape of a tile's cell: a square or a hexagon.
    art::Form keyOf(int tile) const;
    /// The shape that a tile is drawn in: its cell's, or round while it cannot be pressed.
    art::Form formOf(int tile) const;
    bool showsPicture(int value) const { return !scene_.picture.isNull() && value == colors_ - 1; }
    PicturePainter picture() const {
        return {painter_, scene_.picture, layout_, geometry_, !cache_};
    }

private:
    template <class Draw>
    void stamp(int sprite, int variant, int tile, const Draw& draw);
    void paintPictureOn(int tile);
    art::Face faceOf(int tile, int value) const;
    bool showsBack(int value) const { return scene_.framed && value == 0 && theme_.glows; }
    bool showsEffect(int tile) const { return hasMaps_ && scene_.rules.canPress(tile); }
    /// Whether a tile's middle holds a map, an emblem or a lever, so that marks must keep out.
    bool isTaken(int tile) const;

    QPainter& painter_;
    const Scene& scene_;
    const Geometry& geometry_;
    const Theme& theme_;
    SpriteCache* cache_;
    const Layout& layout_;
    int colors_;
    Faces faces_;
    bool hasMaps_;
};

} // namespace lightsout
