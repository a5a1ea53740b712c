#include "ui/export/sheet.h"

#include "ui/paint/board_painter.h"
#include "ui/paint/emoji.h"
#include "ui/paint/plate_painter.h"
#include "ui/words/wording.h"

#include <QBuffer>
#include <QGlyphRun>
#include <QLocale>
#include <QPainter>
#include <QPainterPath>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QTextLayout>

namespace lightsout {
namespace {

QPageLayout pageLayout(Paper paper) {
    return {QPageSize(paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4),
            QPageLayout::Portrait,
            {18, 18, 18, 18},
            QPageLayout::Millimeter};
}

void drawLine(QPainter& painter, QPointF origin, const QTextLine& line) {
    for (const QGlyphRun& run : line.glyphRuns())
        if (!art::isEmoji(run)) // a PDF draws some emoji, which would then show twice
            painter.drawGlyphRun(origin, run);
    art::drawEmoji(painter, origin, line);
}

} // namespace

Paper localPaper() {
    // The list is Unicode's CLDR: QLocale knows neither LC_PAPER nor who uses which paper.
    QLocale locale = QLocale::system();
    for (const char* variable : {"LANG", "LC_PAPER", "LC_ALL"}) // the last one wins
        if (!qEnvironmentVariableIsEmpty(variable))
            locale = QLocale(qEnvironmentVariable(variable));
    const QStringList usesLetter{"BZ", "CA", "CL", "CO", "CR", "GT", "MX",
                                 "NI", "PA", "PH", "PR", "SV", "US", "VE"};
    return usesLetter.contains(QLocale::territoryToCode(locale.territory())) ? Paper::Letter
                                                                             : Paper::A4;
}

QByteArray Sheet::pdf(const QString& title, Paper paper, const Content& content) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setResolution(inch);
    pdf.setPageLayout(pageLayout(paper));
    pdf.setTitle(title.simplified());
    pdf.setCreator(Text::tr("Lights Out"));
    QPainter painter(&pdf);
    Sheet sheet(painter, QRectF(0, 0, pdf.width(), pdf.height()), [&] { pdf.newPage(); });
    content(sheet);
    painter.end();
    return buffer.data();
}

QImage Sheet::firstPage(Paper paper, const Content& content) {
    QImage page(pageLayout(paper).fullRectPixels(inch).size(), QImage::Format_RGB32);
    page.setDotsPerMeterX(qRound(inch / 0.0254));
    page.setDotsPerMeterY(page.dotsPerMeterX());
    page.fill(Qt::white);
    QPainter painter(&page);
    Sheet sheet(painter, pageLayout(paper).paintRectPixels(inch),
                [&] { painter.setClipRect(QRect()); });
    content(sheet);
    painter.end();
    return page;
}

Sheet::Sheet(QPainter& painter, const QRectF& page, std::function<void()> newPage)
    : painter_(&painter), page_(page), rest_(page), newPage_(std::move(newPage)) {
    painter.setPen(Qt::black);
}

Sheet Sheet::within(const QRectF& frame) const {
    Sheet part = *this;
    part.rest_ = frame;
    return part;
}

void Sheet::turnPage() {
    newPage_();
    rest_ = page_;
}

bool Sheet::isPastPreview() const {
    return painter_->hasClipping();
}

void Sheet::makeRoom(double height) {
    if (rest_.height() < height)
        turnPage();
}

double Sheet::heightOf(const QString& text, const Type& type) const {
    if (text.isEmpty())
        return 0;
    QTextLayout layout(text, fontOf(type), painter_->device());
    layOut(layout, type);
    return layout.lineCount() * layout.lineAt(0).height() + type.inchesAfter * inch;
}

void Sheet::text(const QString& text, const Type& type) {
    if (text.isEmpty())
        return;
    QTextLayout layout(text, fontOf(type), painter_->device());
    layOut(layout, type);
    for (int index = 0; index < layout.lineCount(); ++index) {
        const QTextLine line = layout.lineAt(index);
        makeRoom(line.height());
        drawLine(*painter_, rest_.topLeft(), line);
        skip(line.height());
    }
    skip(type.inchesAfter * inch);
}

void Sheet::blank(const QString& label) {
    const Type type{.points = 11, .alignment = Qt::AlignLeft};
    const QFontMetricsF metrics(fontOf(type), painter_->device());
    painter_->fillRect(QRectF(QPointF(rest_.left() + metrics.horizontalAdvance(label + ' '),
                                      rest_.top() + metrics.ascent()),
                              QPointF(rest_.right(), rest_.top() + metrics.ascent() + 1.2)),
                       Qt::darkGray);
    text(label, type);
}

void Sheet::frame(const QRectF& part) {
    QPainterPath border;
    border.addRoundedRect(part, 0.06 * inch, 0.06 * inch);
    painter_->strokePath(border, QPen(Qt::lightGray, 1));
}

void Sheet::board(const Scene& scene, double mostHeight, const Theme& theme, const Board& tally) {
    const Layout& layout = scene.rules.layout();
    const double height = Geometry::outerSize(layout, rimOf(scene))
                              .scaled(rest_.width(), mostHeight, Qt::KeepAspectRatio)
                              .height();
    const Geometry geometry(layout, {rest_.topLeft(), QSizeF(rest_.width(), height)}, 1,
                            rimOf(scene));
    paintBoard(*painter_, scene, geometry, theme);
    const double pitch = geometry.pitch();
    for (const int tile : tally.nonZeroTiles())
        for (int stroke = 0; stroke < tally[tile]; ++stroke) {
            const QPointF middle = geometry.cell(tile).center() +
                                   QPointF(0.2 * pitch * (stroke - (tally[tile] - 1) / 2.0), 0);
            painter_->fillRect(
                QRectF(middle - QPointF(0.025, 0.22) * pitch, QSizeF(0.05, 0.44) * pitch),
                Qt::black);
        }
    skip(height);
}

void Sheet::layOut(QTextLayout& layout, const Type& type) const {
    QStringList lines;
    for (const QString& line : layout.text().split('\n', Qt::SkipEmptyParts))
        lines << line.trimmed().replace(QRegularExpression(R"([\p{Cc} ]+)"), " ");
    layout.setText(lines.join(QChar::LineSeparator));
    QTextOption option(type.alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
        line.setLineWidth(rest_.width());
    layout.endLayout();
}

QFont Sheet::fontOf(const Type& type) const {
    QFont font = painter_->font();
    font.setPointSizeF(type.points);
    font.setBold(type.isBold);
    font.setHintingPreference(
        QFont::PreferNoHinting); // so that a preview breaks lines as paper does
    return font;
}

} // namespace lightsout
