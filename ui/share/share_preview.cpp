#include "ui/share/share_preview.h"

#include "ui/intake/images.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/plate_painter.h"
#include "ui/words/rules_words.h"

#include <QPainter>

namespace lightsout {
namespace {

constexpr int sharpness = 2;
constexpr int longestShownCode = 230;

class Sketch {
public:
    Sketch(QSize size, const QColor& ground, const QColor& edge, double edgeWidth, double radius)
        : image_(size * sharpness, QImage::Format_ARGB32_Premultiplied) {
        image_.setDevicePixelRatio(sharpness);
        image_.fill(Qt::transparent);
        painter_.begin(&image_);
        painter_.setRenderHint(QPainter::Antialiasing);
        card(art::inset(QRect({}, size), edgeWidth), ground, radius, QPen(edge, edgeWidth));
    }

    void card(const QRectF& area, const QColor& ground, double radius,
              const QPen& edge = Qt::NoPen) {
        painter_.setPen(edge);
        painter_.setBrush(ground);
        painter_.drawRoundedRect(area, radius, radius);
        painter_.setBrush(Qt::NoBrush);
    }

    /// Draws centred text, cut short if it would take more than `lineCount` lines.
    void text(const QRectF& area, const QString& text, int pixels, const QColor& ink,
              int lineCount = 1) {
        QFont font = painter_.font();
        font.setPixelSize(pixels);
        font.setBold(pixels >= 18);
        painter_.setFont(font);
        painter_.setPen(ink);
        QTextOption option(Qt::AlignCenter);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        painter_.drawText(area,
                          QFontMetricsF(font).elidedText(text.simplified(), Qt::ElideRight,
                                                         area.width() * (0.2 + 0.8 * lineCount)),
                          option);
    }

    void board(const QRectF& area, const Puzzle& puzzle, const Theme& theme) {
        const Puzzle seen = puzzle.asSeen();
        const Scene scene{.rules = seen.rules,
                          .board = seen.start,
                          .picture = imageOf(seen.picture, 512),
                          .goal = seen.showsGoal() ? seen.target : Board(),
                          .framed = seen.goal() == Goal::Reveal};
        SpriteCache cache;
        paintBoard(painter_, scene, Geometry(puzzle.rules.layout(), area, sharpness, rimOf(scene)),
                   theme, {.cache = &cache});
    }

    QImage finished() {
        painter_.end();
        return image_;
    }

private:
    QImage image_;
    QPainter painter_;
};

} // namespace

SharePreview::SharePreview() {
    setAccessibleName(tr("Preview"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SharePreview::setImage(const QImage& image) {
    image_ = image;
    update();
}

void SharePreview::paintEvent(QPaintEvent* /*event*/) {
    if (image_.isNull())
        return;
    const QSizeF room = QSizeF(size()).boundedTo(image_.deviceIndependentSize());
    QImage fitted = image_.scaled((room * devicePixelRatio()).toSize(), Qt::KeepAspectRatio,
                                  Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(devicePixelRatio());
    const QSizeF spare = (size() - fitted.deviceIndependentSize()) / 2;
    QPainter(this).drawImage(QPointF(spare.width(), spare.height()).toPoint(), fitted);
}

QImage phoneSketch(const Puzzle& puzzle, const QString& title) {
    const Theme theme = Theme::dark();
    Sketch sketch({280, 500}, theme.window, theme.unlitEdge, 5, 34);
    sketch.text({20, 28, 240, 30}, title, 19, theme.text);
    sketch.text({22, 62, 236, 66},
                puzzle.caption.story.empty() ? instructionText(puzzle)
                                             : QString::fromStdString(puzzle.caption.story),
                13, theme.quietText, 3);
    sketch.board({20, 140, 240, 250}, puzzle, theme);
    QRectF button(20, 416, 76, 38);
    for (const QString& word : {Text::tr("Undo"), Text::tr("Restart"), Text::tr("Hint")}) {
        sketch.card(button, theme.control, 8);
        sketch.text(button, word, 13, theme.text);
        button.translate(82, 0);
    }
    return sketch.finished();
}

QImage fileSketch(const Puzzle& puzzle, const QString& title, const Theme& theme) {
    Sketch sketch({300, 350}, theme.panel, theme.line, 2, 14);
    sketch.board({30, 24, 240, 240}, puzzle, theme);
    sketch.text({16, 276, 268, 28}, title, 18, theme.text);
    sketch.text({16, 304, 268, 24}, ".lightsout", 14, theme.quietText);
    return sketch.finished();
}

QImage chatSketch(const QString& text, const Theme& theme) {
    Sketch sketch({340, text.size() > 100 ? 210 : 120}, theme.control, theme.line, 2, 24);
    sketch.text({22, 10, 296, text.size() > 100 ? 190.0 : 100.0}, text.left(longestShownCode * 2),
                15, theme.text, 9);
    return sketch.finished();
}

} // namespace lightsout
