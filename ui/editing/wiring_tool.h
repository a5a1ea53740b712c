#pragma once

#include "ui/board/board_view.h"

namespace lightsout {

/// Turns what happens on a board view into edits of its wires, lamps and levers, by mouse or by
/// keyboard.
class WiringTool : public QObject {
    Q_OBJECT

public:
    enum class Kind { Wire, Move, AddLamp, AddLever, Remove };

    explicit WiringTool(BoardView* view);

    /// Chooses the wiring tool. With nullopt, input on the view is left alone.
    void setKind(std::optional<Kind> kind);

signals:
    void selected(int position);
    void wired(int from, int to);
    void moved(int position, lightsout::Spot to);
    void lampAdded(lightsout::Spot at);
    void leverAdded(lightsout::Spot at);
    void removed(int position);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeMouse(const QMouseEvent* event);
    bool takeKey(const QKeyEvent* event);
    void activate(int position);
    void finish(std::optional<int> from, std::optional<int> to, Spot spot, bool wasDragged);
    void hold(std::optional<int> position);
    void showDrag(Spot to);
    std::optional<int> thingAt(QPointF point) const;

    BoardView* view_;
    std::optional<Kind> kind_;
    std::optional<int> held_;
    std::optional<QPointF> pressedAt_;
};

} // namespace lightsout
