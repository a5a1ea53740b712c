#include "tests/support/fake_screenshot.h"

#include <QBuffer>
#include <QPainter>

namespace lightsout::test {
namespace {

void drawWindow(QPainter& painter) {
    painter.fillRect(40, 30, 620, 520, QColor(0x20242c));
    painter.fillRect(40, 30, 620, 28, QColor(0xd8d8d8));
    painter.drawText(60, 50, "Temple of Lamps - level 12");
    for (int button = 0; button < 4; ++button)
        painter.fillRect(570, 90 + 44 * button, 70, 30, QColor(0x5a6478));
}

void drawTile(QPainter& painter, const QRectF& cell, int value, int colors,
              const ScreenshotStyle& style) {
    const QColor color =
        QColor::fromHsv(220 - 170 * value / (colors - 1), 130, 80 + 170 * value / (colors - 1));
    const double margin = style.gap / 2.0 - (value > 0 ? style.litGrowth : 0);
    const QRectF body = cell.adjusted(margin, margin, -margin, -margin);
    QRadialGradient glow(cell.center(), cell.width() * 0.6);
    glow.setStops({{0, color.lighter(150)}, {1, color}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.glow && value > 0 ? QBrush(glow) : QBrush(color));
    painter.drawRoundedRect(body, style.round ? 100 : 15, style.round ? 100 : 15, Qt::RelativeSize);
    painter.setPen(value > 0 ? Qt::black : Qt::white);
    if (style.symbols)
        painter.drawText(cell, Qt::AlignCenter, value > 0 ? "M" : "W");
}

} // namespace

QRectF boardInScreenshot(Size size) {
    return {QPointF(87, 83), QSizeF(size.width, size.height).scaled(437, 437, Qt::KeepAspectRatio)};
}

QImage fakeScreenshot(const Board& board, int colors, const ScreenshotStyle& style) {
    QImage image(700, 580, QImage::Format_RGB32);
    image.fill(QColor(0x3b6ea5));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(style.view);
    drawWindow(painter);
    const QRectF area = boardInScreenshot(board.size());
    const double pitch = area.width() / board.size().width;
    painter.setFont(QFont("DejaVu Sans", qRound(pitch / 3.5), QFont::Bold));
    for (int tile = 0; tile < board.area(); ++tile)
        drawTile(painter,
                 {area.topLeft() +
                      QPointF(board.size().columnOf(tile), board.size().rowOf(tile)) * pitch,
                  QSizeF(pitch, pitch)},
                 board[tile], colors, style);
    QLinearGradient shade(area.topLeft(), area.bottomRight());
    shade.setStops({{0, QColor(255, 255, 255, 0)}, {1, QColor(255, 255, 255, 70)}});
    if (style.gradient)
        painter.fillRect(image.rect(), shade);
    painter.end();
    QBuffer jpeg;
    image.save(&jpeg, "jpeg", style.jpegQuality);
    return QImage::fromData(jpeg.data());
}

} // namespace lightsout::test
