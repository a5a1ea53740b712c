#pragma once

#include "ui/paint/geometry.h"
#include "ui/paint/scene.h"

#include <QJsonArray>
#include <QJsonObject>

namespace lightsout {

class TilePainter;

/// What the game's own painter draws, cut into SVG sprites that the web page stacks up. The JSON is
/// described in resources/web/data.js.
class WebArt {
public:
    /// The plate and its wires, as an index into sprites().
    int groundOf(const Scene& scene, const Geometry& geometry);
    /// Every state of a tile or lever, as an index into looks(). Those that look alike share one.
    int lookOf(const Scene& scene, int cell, bool hasMaps);

    const QJsonArray& sprites() const { return sprites_; }
    const QJsonArray& looks() const { return looks_; }

private:
    QJsonObject faceOf(Scene scene, int cell);
    /// Null if nothing is drawn.
    QJsonValue layerOf(const Scene& scene, int cell,
                       const std::function<void(TilePainter&)>& paint);
    QJsonValue spriteOf(const QRectF& area, const std::function<void(QPainter&)>& paint);

    QJsonArray sprites_;
    QJsonArray looks_;
    std::map<QByteArray, int> spriteIndices_;
    std::map<std::vector<int>, int> lookIndices_;
};

} // namespace lightsout
