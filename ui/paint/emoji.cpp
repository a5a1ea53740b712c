#include "ui/paint/emoji.h"

#include <QGlyphRun>
#include <QTextLine>

#include <set>

namespace lightsout::art {

bool isEmoji(const QGlyphRun& run) {
    // Asking such a font for an outline would tell too, but Qt 6.4 then draws nothing more with it.
    return run.rawFont().familyName().contains("emoji", Qt::CaseInsensitive);
}

QList<QRectF> emojiBoxes(const QTextLine& line) {
    // A run knows where its emoji begin, but not their size. Each reaches to the next glyph.
    std::set<double> edges{line.naturalTextRect().right()};
    std::set<double> starts;
    for (const QGlyphRun& run : line.glyphRuns()) {
        const bool holdsEmoji = isEmoji(run);
        for (const QPointF position : run.positions()) {
            edges.insert(position.x());
            if (holdsEmoji)
                starts.insert(position.x());
        }
    }
    QList<QRectF> boxes;
    for (const double left : starts)
        if (const auto right = edges.upper_bound(left + 1); right != edges.end())
            boxes << QRectF(left, line.y(), *right - left, line.height());
    return boxes;
}

void drawEmoji(QPainter& painter, QPointF origin, const QTextLine& line) {
    constexpr double imageHeight = 128;
    for (const QRectF& box : emojiBoxes(line)) {
        const double scale = imageHeight / box.height();
        QImage image((box.size() * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter onImage(&image);
        onImage.setPen(painter.pen());
        onImage.scale(scale, scale);
        line.draw(&onImage, -box.topLeft());
        onImage.end();
        painter.save();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(box.translated(origin), image);
        painter.restore();
    }
}

} // namespace lightsout::art
