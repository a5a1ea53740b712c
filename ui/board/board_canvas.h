#pragma once

#include "ui/board/animator.h"
#include "ui/board/cube_stand.h"
#include "ui/look/look.h"
#include "ui/paint/board_painter.h"

#include <QWidget>

namespace lightsout {

/// Shows a scene, and repaints only the tiles that change. BoardView adds input.
class BoardCanvas : public QWidget {
    Q_OBJECT

public:
    explicit BoardCanvas(const Look& look);

    const Scene& scene() const { return scene_; }
    void setScene(Scene scene, bool animate = true);
    const Effects& effects() const { return options_.effects; }
    const Geometry& placement() const { return geometry_; }
    /// The tile at a point. Nullopt beside the board, or in a margin that a zoomed board is under.
    std::optional<int> tileAt(QPointF point) const;

    bool isZoomed() const { return view_.zoom > 1; }
    void zoomBy(double factor, std::optional<QPointF> around = {});
    void panBy(QPointF offset);
    /// Brings a tile into view, by panning or by turning the cube.
    void reveal(int tile);
    /// Turns a solid cube so that it shows as many lit tiles as it can.
    void turnToTheLights() { stand_.turnToShowMostOf(scene_.board); }
    /// The solid cube beside the net. Null unless a cube shows as a solid.
    const SolidCube* solid() const { return stand_.solid(); }
    void setDrag(const std::optional<Effects::Drag>& drag);

    /// Asks for no more height than the board fills, so that a caption sits close to it.
    void hugBoard();
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {320, 320}; }
    QSize minimumSizeHint() const override { return {60, 60}; }

signals:
    void rulesChanged();
    void tileChanged(int tile);
    void placementChanged();

protected:
    void setPointer(std::vector<int> outlined, std::optional<int> focus,
                    std::optional<int> pointed = {}, bool outlinesCauses = false);
    void showSolid() { wantsSolid_ = true; }
    void turnSolid(QPointF pixels) { stand_.drag(pixels); }
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void place();
    void paintScrollMarks(QPainter& painter) const;
    void updateTile(int tile, double overhang);
    void updateDifferences(const Scene& old, bool animate);

    const Look& look_;
    Scene scene_;
    PaintOptions options_;
    Geometry::View view_;
    Geometry geometry_;
    SpriteCache cache_;
    CubeStand stand_;
    bool wantsSolid_ = false;
    Animator animator_{options_.effects};
};

} // namespace lightsout
