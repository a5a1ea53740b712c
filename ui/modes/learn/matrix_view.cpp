#include "ui/modes/learn/matrix_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace lightsout {
namespace {

constexpr double gap = 0.6; // before the last column, in cells

} // namespace

QString unknownText(int column) {
    QString text = QString::number(column + 1);
    for (QChar& digit : text)
        digit = QChar(u'₀' + digit.digitValue());
    return 'x' + text;
}

MatrixView::MatrixView(const Look& look) : look_(look) {
    setAccessibleName(tr("Matrix"));
    setMouseTracking(true);
    setMinimumSize(120, 120);
}

void MatrixView::setMatrix(std::vector<ModRow> rows, Highlight highlight,
                           std::vector<int> freeColumns) {
    rows_ = std::move(rows);
    highlight_ = highlight;
    dragged_ = dragged_ < height() ? dragged_ : -1;
    freeColumns_ = std::move(freeColumns);
    update();
}

void MatrixView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = look_.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto rowArea = [this](int row) { return cell(row, 0) | cell(row, columns() - 1); };
    const auto columnArea = [this](int column) {
        return cell(0, column) | cell(height() - 1, column);
    };
    painter.setPen(theme.line);
    painter.setBrush(theme.panel);
    painter.drawRoundedRect((rowArea(0) | rowArea(height() - 1)).adjusted(-4, -4, 4, 4), 6, 6);
    const double bar = cell(0, columns() - 1).left() - gap * cell(0, 0).width() / 2;
    painter.setPen(theme.quietText);
    painter.drawLine(QLineF(bar, cell(0, 0).top(), bar, cell(height() - 1, 0).bottom()));
    for (const int column : freeColumns_)
        painter.fillRect(columnArea(column), faded(theme.good, 0.3));

    QFont digits = font();
    digits.setPixelSize(std::max(6, qRound(cell(0, 0).height() * 0.68)));
    painter.setFont(digits);
    for (int row = 0; row < height(); ++row) {
        for (int column = 0; column < columns(); ++column) {
            const int value = rows_[row][column];
            if (value != 0)
                painter.fillRect(cell(row, column).adjusted(0.5, 0.5, -0.5, -0.5), theme.accent);
            painter.setPen(value != 0 ? theme.onAccent : theme.quietText);
            painter.drawText(cell(row, column), Qt::AlignCenter,
                             value != 0 ? QString::number(value) : "·");
        }
    }
    painter.setPen(theme.quietText);
    const double side = cell(0, 0).width();
    digits.setPixelSize(std::max(6, qRound(side * (height() > 12 ? 0.68 : 0.45))));
    painter.setFont(digits);
    painter.drawText(cell(0, columns() - 1).translated(0, -side - 4), Qt::AlignCenter, "b");
    const auto isNumbered = [](int index, int count) {
        return count <= 12 || index == 0 || index % 5 == 4;
    };
    for (int row = 0; row < height(); ++row)
        if (isNumbered(row, height()))
            painter.drawText(cell(row, 0).translated(-side - 5, 0), Qt::AlignCenter,
                             QString::number(row + 1));
    for (int column = 0; column + 1 < columns(); ++column)
        if (isNumbered(column, columns()))
            painter.drawText(cell(0, column).translated(0, -side - 4), Qt::AlignCenter,
                             columns() > 12 ? QString::number(column + 1) : unknownText(column));
    const auto frame = [&](const QRectF& area, const QColor& color, Qt::PenStyle style) {
        painter.setPen(QPen(color, 2, style));
        painter.setBrush(faded(color, 0.14));
        painter.drawRect(area);
    };
    if (highlight_.column >= 0)
        frame(columnArea(highlight_.column), theme.focus, Qt::SolidLine);
    if (const int source = dragged_ >= 0 ? dragged_ : highlight_.sourceRow; source >= 0)
        frame(rowArea(source), theme.text, Qt::SolidLine);
    if (highlight_.row >= 0)
        frame(rowArea(highlight_.row), theme.warning, Qt::DotLine);
}

void MatrixView::mouseMoveEvent(QMouseEvent* event) {
    for (int row = 0; row < height(); ++row)
        for (int column = 0; column < columns(); ++column)
            if (cell(row, column).contains(event->position()))
                return emit pointedAt(row, column + 1 < columns() ? column : -1);
    emit pointedAt(-1, -1);
}

void MatrixView::mousePressEvent(QMouseEvent* event) {
    dragged_ = rowAt(event->position());
    update();
}

void MatrixView::mouseReleaseEvent(QMouseEvent* event) {
    const int row = std::exchange(dragged_, -1);
    if (const int onto = rowAt(event->position()); row >= 0 && onto >= 0 && onto != row)
        emit rowDropped(row, onto);
    update();
}

int MatrixView::rowAt(QPointF point) const {
    const int row = qFloor((point.y() - cell(0, 0).top()) / std::max(1.0, cell(0, 0).height()));
    return row >= 0 && row < height() ? row : -1;
}

void MatrixView::leaveEvent(QEvent* /*event*/) {
    emit pointedAt(-1, -1);
}

QRectF MatrixView::cell(int row, int column) const {
    // One more cell above and to the left holds the numbers.
    const QSizeF room = size() - QSize(12, 12);
    const double side =
        std::floor(std::min({room.width() / (columns() + gap + 1), room.height() / (height() + 1),
                             std::max(40.0, room.height() / 7)}));
    const QPointF origin =
        (QRectF(rect()).center() - QPointF(columns() + gap - 1, height() - 1) * side / 2).toPoint();
    return {origin + QPointF(column + (column + 1 == columns() ? gap : 0), row) * side,
            QSizeF(side, side)};
}

} // namespace lightsout
