#pragma once

#include "core/algebra/rows.h"
#include "ui/look/look.h"

#include <QWidget>

namespace lightsout {

/// The name of the unknown for the tile with this number, such as "x₁".
QString unknownText(int number);

/// A matrix whose rows can be pointed at, clicked, and dropped on each other. A row is dropped by a
/// drag, or by a click on it and another on the second row. Arrows and Space do the same.
class MatrixView : public QWidget {
    Q_OBJECT

public:
    struct Content {
        std::vector<ModRow> rows{ModRow(1, 2)};
        std::vector<int> columnNumbers{};
        int writtenRows = 1;      // the next has no right side yet, and those below it are blank
        std::optional<int> row{}; // the one that the board shows
        std::optional<int> sourceRow{}; // the one that was added to it
        std::optional<int> column{};    // the one that is being cleared
        std::vector<int> freeColumns{};
        std::vector<int> tickedRows{};
        bool takesDrops = false;
    };

    explicit MatrixView(const Look& look);

    const Content& content() const { return content_; }
    void setContent(Content content);
    QRectF rowArea(int row) const { return cell(row, 0) | cell(row, columns() - 1); }
    QSize sizeHint() const override { return {400, 400}; }

signals:
    void pointedAt(std::optional<int> row);
    void rowClicked(int row);
    void rowDropped(int row, int onto);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* /*event*/) override { pointAt({}); }
    void focusInEvent(QFocusEvent* /*event*/) override { pointAt(pointed_.value_or(0)); }
    void focusOutEvent(QFocusEvent* /*event*/) override { pointAt({}); }

private:
    int columns() const { return content_.rows.front().size(); }
    int rowCount() const { return static_cast<int>(content_.rows.size()); }
    QRectF cell(int row, int column) const;
    QRectF columnArea(int column) const { return cell(0, column) | cell(rowCount() - 1, column); }
    std::optional<int> rowAt(QPointF point) const;
    void pointAt(std::optional<int> row);
    void click(int row);
    void paintEntries(QPainter& painter) const;
    void paintMargins(QPainter& painter) const;

    const Look& look_;
    Content content_;
    std::optional<int> pointed_;
    std::optional<int> dragged_;
    std::optional<int> held_; // clicked, to be dropped by the next click
};

} // namespace lightsout
