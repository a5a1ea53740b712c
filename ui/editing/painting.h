#pragma once

#include "core/edit/stroke.h"
#include "ui/board/board_view.h"

namespace lightsout {

/// Turns what happens on a board view into strokes of a pen, by mouse or by keyboard.
class Painting : public QObject {
    Q_OBJECT

public:
    explicit Painting(BoardView* view);

    /// Switches painting on or off. While it is off, input on the view is left to others.
    void setEnabled(bool enabled) { isEnabled_ = enabled; }
    const Pen& pen() const { return pen_; }
    void setPen(Pen pen);
    /// Sets the board that strokes begin from. A different board drops the stroke under way.
    void setBoard(const Rules& rules, const Board& board);
    Board shown() const { return stroke_ ? stroke_->result() : board_; }
    bool isUnderWay() const { return stroke_.has_value(); }

signals:
    void moved();
    void finished(const lightsout::Board& board);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool needsTwoPoints() const { return pen_.tool == Tool::Line || pen_.tool == Tool::Rectangle; }
    void begin(int tile, bool erases);
    void moveTo(int tile);
    void end();
    void drop();

    Pen pen_;
    Rules rules_;
    Board board_ = rules_.blank();
    std::optional<Stroke> stroke_;
    bool heldByShift_ = false;
    bool isEnabled_ = true;
};

} // namespace lightsout
