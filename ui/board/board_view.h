#pragma once

#include "ui/board/board_canvas.h"

#include <QTimer>

namespace lightsout {

/// Turns mouse, touch, keyboard and assistive input on a board into intents. Qt makes mouse events
/// of touches, so a tap is a click.
class BoardView : public BoardCanvas {
    Q_OBJECT

public:
    enum class Input {
        Press, // a click acts on release, and hovering outlines what it would change
        Pick,  // a click acts on release, and hovering outlines one tile; holes can be picked too
        Note,  // as Press, but a drag marks a run, and hovering outlines what can change a lamp
        Paint, // dragging makes a stroke
        Wire   // hovering shows the wires, and a drag is for an event filter to make sense of
    };

    BoardView(const Look& look, Input input);

    void setInput(Input input);
    int cursorTile() const { return cursor_; }

    /// The tile under the pointer, or the keyboard's tile if the keyboard was used last.
    int pointedTile() const { return usingKeys_ ? cursor_ : hover_.value_or(cursor_); }
    void moveCursor(int tile);
    /// Moves the keyboard's cursor without showing it, as a click does.
    void placeCursor(int tile) { cursor_ = tile; }
    /// Activates a tile as a click would. `secondary` is the right button, a long touch or Shift.
    void activate(int tile, bool secondary = false);

signals:
    void activated(int tile, bool secondary);
    void cursorMoved(int tile, bool dragging);
    /// A drag that marks tiles has gone on from one to another. It is no click then.
    void dragged(int from, int to, bool isFirstMove);
    /// A digit key asks for a tag, which is negative with Shift.
    void tagWanted(int tile, int tag);

    void strokeBegan(int tile, bool secondary);
    void strokeMoved(int tile);
    void strokeEnded();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Grip {
        Qt::MouseButton button;
        std::optional<int> tile;
        QPointF position;
        bool panning = false;
        bool isOnSolid = false;  // the drag began on the solid cube, and turns it
        bool hasDragged = false; // over tiles to mark them; `tile` is then the latest
    };

    bool canStandOn(int tile) const { return input_ == Input::Pick || !scene().rules.isHole(tile); }
    bool isForPlay() const { return input_ == Input::Press || input_ == Input::Note; }
    void step(Spot direction, bool dragging);
    void hover(std::optional<int> tile);
    void finishLongTouch();
    void showPointer();
    void resetPointer();
    void addZoomButtons();

    Input input_;
    int cursor_ = 0;
    bool usingKeys_ = false;
    std::optional<int> hover_;
    std::optional<Grip> grip_;
    QTimer longTouch_;
};

} // namespace lightsout
