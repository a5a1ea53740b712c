#pragma once

#include "core/algebra/rows.h"
#include "ui/look/look.h"

#include <QWidget>

namespace lightsout {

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

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    int columns() const { return rows_.front().size(); }
    int height() const { return static_cast<int>(rows_.size()); }
    QRectF cell(int row, int column) const;

    const Look& look_;
    std::vector<ModRow> rows_{ModRow(1, 2)};
    Highlight highlight_;
    std::vector<int> freeColumns_;
};

} // namespace lightsout
