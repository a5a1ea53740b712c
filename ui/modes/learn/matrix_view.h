#pragma once

#include "core/algebra/rows.h"
#include "ui/look/look.h"

#include <QWidget>

namespace lightsout {

/// "x₁" for the first.
QString unknownText(int column);

/// An augmented matrix, with one column and up to two rows lit up.
class MatrixView : public QWidget {
    Q_OBJECT

public:
    struct Highlight {
        int column = -1;
        int row = -1;
        int sourceRow = -1;
    };

    explicit MatrixView(const Look& look);
    void setMatrix(std::vector<ModRow> rows, Highlight highlight, std::vector<int> freeColumns);
    QSize sizeHint() const override { return {400, 400}; }

signals:
    /// Both are -1 when the pointer leaves.
    void pointedAt(int row, int column);
    /// One row was dragged onto another.
    void rowDropped(int row, int onto);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    int columns() const { return rows_.front().size(); }
    int height() const { return static_cast<int>(rows_.size()); }
    QRectF cell(int row, int column) const;
    /// -1 beside the rows.
    int rowAt(QPointF point) const;

    const Look& look_;
    std::vector<ModRow> rows_{ModRow(1, 2)};
    Highlight highlight_;
    int dragged_ = -1;
    std::vector<int> freeColumns_;
};

} // namespace lightsout
