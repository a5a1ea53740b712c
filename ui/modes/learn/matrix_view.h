#pragma once

#include "core/algebra/rows.h"
#include "ui/look/look.h"

#include <QWidget>

namespace lightsout {

/// The name of a column's unknown, such as "x₁" for column 0.
QString unknownText(int column);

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
    /// The pointer is over this entry of the matrix. Both are -1 when it leaves.
    void pointedAt(int row, int column);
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
    /// The row at a point, or -1 above or below the matrix.
    int rowAt(QPointF point) const;

    const Look& look_;
    std::vector<ModRow> rows_{ModRow(1, 2)};
    Highlight highlight_;
    int dragged_ = -1;
    std::vector<int> freeColumns_;
};

} // namespace lightsout
