#include "ui/modes/learn/matrix_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace lightsout {
namespace {

constexpr double gap = 0.6;      // before the last column, in cells
constexpr int mostAllNamed = 12; // of more rows or columns, only every fifth shows its number

} // namespace

QString unknownText(int number) {
    QString text = QString::number(number);
    for (QChar& digit : text)
        digit = QChar(u'₀' + digit.digitValue());
    return 'x' + text;
}

MatrixView::MatrixView(const Look& look) : look_(look) {
    setAccessibleName(tr("Matrix"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setMinimumSize(120, 120);
}

void MatrixView::setContent(Content content) {
    const bool isAnother = content.rows != content_.rows;
    content_ = std::move(content);
    if (isAnother || !content_.takesDrops)
        held_.reset();
    if (dragged_ >= rowCount() || pointed_ >= rowCount())
        dragged_ = pointed_ = std::nullopt;
    update();
}

void MatrixView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = look_.theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.line);
    painter.setBrush(theme.panel);
    painter.drawRoundedRect((rowArea(0) | rowArea(rowCount() - 1)).adjusted(-4, -4, 4, 4), 6, 6);
    const QRectF last = columnArea(columns() - 1);
    const double bar = last.left() - gap * last.width() / 2;
    painter.setPen(theme.quietText);
    painter.drawLine(QLineF(bar, last.top(), bar, last.bottom()));
    for (const int column : content_.freeColumns)
        painter.fillRect(columnArea(column), faded(theme.good, 0.3));
    paintEntries(painter);
    paintMargins(painter);

    const auto frame = [&](const QRectF& area, const QColor& color, Qt::PenStyle style) {
        painter.setPen(QPen(color, 2, style));
        painter.setBrush(faded(color, 0.12));
        painter.drawRect(area);
    };
    if (content_.column)
        frame(columnArea(*content_.column), theme.text, Qt::SolidLine);
    if (content_.row)
        frame(rowArea(*content_.row), theme.focus, Qt::SolidLine);
    const std::optional<int> carried = dragged_ && content_.takesDrops ? dragged_ : held_;
    if (const std::optional<int> source = carried ? carried : content_.sourceRow)
        frame(rowArea(*source), theme.text, Qt::DashLine);
}

void MatrixView::paintEntries(QPainter& painter) const {
    const Theme& theme = look_.theme();
    QFont digits = font();
    digits.setPixelSize(std::max(6, qRound(cell(0, 0).height() * 0.68)));
    painter.setFont(digits);
    for (int row = 0; row < std::min(rowCount(), content_.writtenRows + 1); ++row) {
        for (int column = 0; column < columns(); ++column) {
            const bool isRightSide = column + 1 == columns();
            const bool isAsked = isRightSide && row == content_.writtenRows;
            const int value = isAsked ? 0 : content_.rows[row][column];
            QString text = isAsked ? "?" : QString::number(value);
            if (value == 0 && !isRightSide)
                text = "·";
            if (value != 0)
                painter.fillRect(cell(row, column).adjusted(0.5, 0.5, -0.5, -0.5), theme.accent);
            painter.setPen(value != 0 ? theme.onAccent : theme.quietText);
            painter.drawText(cell(row, column), Qt::AlignCenter, text);
        }
    }
}

void MatrixView::paintMargins(QPainter& painter) const {
    const double side = cell(0, 0).width();
    const bool isLarge = std::max(rowCount(), columns() - 1) > mostAllNamed;
    const auto isNamed = [=](int index) { return !isLarge || index == 0 || index % 5 == 4; };
    const auto write = [&](const QRectF& area, const QString& text) {
        painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, text);
    };
    QFont names = font();
    names.setPixelSize(std::max(7, qRound(side * (isLarge ? 0.8 : 0.5))));
    painter.setFont(names);
    painter.setPen(look_.theme().quietText);
    write(cell(0, columns() - 1).translated(0, -side - 4), "b");
    for (int row = 0; row < rowCount(); ++row)
        if (isNamed(row))
            write(cell(row, 0).translated(-side - 5, 0), QString::number(row + 1));
    for (int column = 0; const int number : content_.columnNumbers)
        if (const QRectF above = cell(0, column).translated(0, -side - 4); isNamed(column++))
            write(above, isLarge ? QString::number(number) : unknownText(number));
    painter.setPen(look_.theme().good);
    for (const int row : content_.tickedRows)
        write(cell(row, columns() - 1).translated(side + 2, 0), "✓");
}

void MatrixView::mouseMoveEvent(QMouseEvent* event) {
    pointAt(rowAt(event->position()));
}

void MatrixView::mousePressEvent(QMouseEvent* event) {
    dragged_ = event->button() == Qt::LeftButton ? rowAt(event->position()) : std::nullopt;
    update();
}

void MatrixView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<int> row = std::exchange(dragged_, std::nullopt);
    const std::optional<int> onto = rowAt(event->position());
    if (row && onto == row)
        click(*row);
    else if (row && onto && content_.takesDrops)
        emit rowDropped(*row, *onto);
    update();
}

void MatrixView::keyPressEvent(QKeyEvent* event) {
    const int row = pointed_.value_or(0);
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        pointAt(std::clamp(row + (event->key() == Qt::Key_Up ? -1 : 1), 0, rowCount() - 1));
    else if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return ||
             event->key() == Qt::Key_Enter)
        click(row);
    else
        event->ignore();
}

void MatrixView::pointAt(std::optional<int> row) {
    if (std::exchange(pointed_, row) != row)
        emit pointedAt(row);
}

void MatrixView::click(int row) {
    const std::optional<int> held = std::exchange(held_, std::nullopt);
    if (!content_.takesDrops)
        emit rowClicked(row);
    else if (!held)
        held_ = row;
    else if (held != row)
        emit rowDropped(*held, row);
    update();
}

std::optional<int> MatrixView::rowAt(QPointF point) const {
    const double side = cell(0, 0).width();
    for (int row = 0; row < rowCount(); ++row)
        if (rowArea(row).adjusted(-side, 0, side, 0).contains(point))
            return row;
    return std::nullopt;
}

QRectF MatrixView::cell(int row, int column) const {
    // One more cell above and to either side holds the numbers and the ticks.
    const QSizeF room = size() - QSize(12, 12);
    const double side =
        std::floor(std::min({room.width() / (columns() + gap + 2), room.height() / (rowCount() + 1),
                             std::max(40.0, room.height() / 7)}));
    const QPointF origin =
        (QRectF(rect()).center() - QPointF(columns() + gap, rowCount() - 1) * side / 2).toPoint();
    return {origin + QPointF(column + (column + 1 == columns() ? gap : 0), row) * side,
            QSizeF(side, side)};
}

} // namespace lightsout
