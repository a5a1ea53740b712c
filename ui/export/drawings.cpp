#include "ui/export/export.h"

#include "core/formats/share_code.h"
#include "ui/intake/files.h"
#include "ui/intake/images.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/plate_painter.h"
#include "ui/words/wiring_words.h"
#include "ui/words/wording.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QTextLayout>

namespace lightsout {
namespace {

constexpr int longestPrintedCode = 120;
constexpr int mostPixels = 4'800; // which only a very long ring needs

Scene sceneOf(const PuzzleToExport& exported, Subject subject) {
    const Puzzle& puzzle = exported.puzzle;
    const Board target = puzzle.anyColor && exported.solution
                             ? puzzle.rules.afterPresses(puzzle.start, exported.solution->presses)
                             : puzzle.target;
    Scene scene{puzzle.rules, subject == Subject::Target ? target : puzzle.start,
                imageOf(puzzle.picture)};
    scene.won = subject == Subject::Target && puzzle.goal() == Goal::Reveal;
    scene.numbered = subject == Subject::Solution;
    if (subject == Subject::Solution && exported.solution) {
        scene.presses = exported.solution->presses;
        scene.order = exported.solution->sequence;
    }
    return scene;
}

QSize pixelSize(const Scene& scene) {
    const Layout layout = scene.rules.layout();
    const double longest = std::max(layout.extent().x, layout.extent().y);
    const double pitch = std::min<double>(std::clamp(static_cast<int>(900 / longest), 24, 160),
                                          mostPixels / longest);
    return (Geometry::outerSize(layout, rimOf(scene)) * pitch).toSize() + QSize(1, 1);
}

void paintAlone(QPaintDevice& device, const Scene& scene, SpriteCache* cache) {
    QPainter painter(&device);
    paintBoard(painter, scene,
               Geometry(scene.rules.layout(), QRect({}, pixelSize(scene)), 1, rimOf(scene)),
               Theme::dark(), {.cache = cache});
}

void writePng(QBuffer& buffer, const Scene& scene) {
    QImage image(pixelSize(scene), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    SpriteCache cache;
    paintAlone(image, scene, &cache);
    image.save(&buffer, "png");
}

void writeSvg(QBuffer& buffer, const Scene& scene, const QString& title) {
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(pixelSize(scene));
    svg.setViewBox(QRect({}, pixelSize(scene)));
    // Some versions of Qt escape the title and some do not, so it is put in afterwards.
    svg.setTitle("TITLE");
    svg.setDescription(rulesText(scene.rules));
    paintAlone(svg, scene, nullptr);
    QString printable = title;
    printable.removeIf([](QChar character) {
        return character.category() == QChar::Other_Control || character.unicode() >= 0xfffe;
    });
    buffer.buffer().replace("<title>TITLE</title>",
                            "<title>" + printable.toHtmlEscaped().toUtf8() + "</title>");
}

/// Fills a page from the top down, and goes on to another when it is full.
class Sheet {
public:
    explicit Sheet(QPdfWriter& pdf)
        : pdf_(pdf), painter_(&pdf), rest_(0, 0, pdf.width(), pdf.height()) {}

    void text(const QString& text, int points, bool bold = false) {
        paragraph(text, points, bold, Qt::AlignHCenter, 0.1);
    }

    void list(const QStringList& lines) {
        for (const QString& line : lines)
            paragraph(line, 11, false, Qt::AlignLeft, &line == &lines.back() ? 0.15 : 0.02);
    }

    void paragraph(const QString& text, int points, bool bold, Qt::Alignment alignment,
                   double inchesAfter) {
        if (text.isEmpty())
            return;
        QFont font = painter_.font();
        font.setPointSize(points);
        font.setBold(bold);
        QTextOption option(alignment);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        QTextLayout layout(text.simplified(), font, &pdf_);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
            line.setLineWidth(rest_.width());
        layout.endLayout();
        for (int index = 0; index < layout.lineCount(); ++index) {
            const QTextLine line = layout.lineAt(index);
            makeRoom(line.height());
            line.draw(&painter_, rest_.topLeft());
            rest_.setTop(rest_.top() + line.height());
        }
        rest_.setTop(rest_.top() + inchesAfter * pdf_.resolution());
    }

    void board(const Scene& scene, double shareOfRest) {
        makeRoom(1.5 * pdf_.resolution());
        const QSizeF room(rest_.width(), rest_.height() * shareOfRest);
        const double height = Geometry::outerSize(scene.rules.layout(), rimOf(scene))
                                  .scaled(room, Qt::KeepAspectRatio)
                                  .height();
        const QRectF area(rest_.topLeft(), QSizeF(room.width(), height));
        paintBoard(painter_, scene, Geometry(scene.rules.layout(), area, 1, rimOf(scene)),
                   Theme::paper());
        rest_.setTop(area.bottom() + 0.15 * pdf_.resolution());
    }

    void turnPage() {
        pdf_.newPage();
        rest_.setTop(0);
    }

private:
    void makeRoom(double height) {
        if (rest_.height() < height)
            turnPage();
    }

    QPdfWriter& pdf_;
    QPainter painter_;
    QRectF rest_;
};

void writePdf(QBuffer& buffer, const PuzzleToExport& exported, const QString& title) {
    const Puzzle& puzzle = exported.puzzle;
    QPdfWriter pdf(&buffer);
    pdf.setResolution(150);
    pdf.setPageMargins({18, 18, 18, 18}, QPageLayout::Millimeter);
    pdf.setCreator(Text::tr("Lights Out"));
    Sheet sheet(pdf);
    sheet.text(title, 24, true);
    if (!puzzle.caption.author.empty())
        sheet.text(Text::tr("by %1").arg(QString::fromStdString(puzzle.caption.author)), 12);
    sheet.text(goalText(puzzle) + ' ' + pressText(puzzle.rules), 12);
    sheet.text(movesText(puzzle.rules), 12);
    if (puzzle.rules.layout().cubeSide())
        sheet.text(
            Text::tr("This is the net of a cube: edges that meet when it is folded up touch."), 12);
    if (puzzle.rules.hasLocks())
        sheet.text(locksText(), 12);
    const QStringList table = wiringTable(puzzle.rules);
    const bool showsGoal = puzzle.goal() == Goal::Match;
    sheet.board(sceneOf(exported, Subject::Board), showsGoal       ? (table.empty() ? 0.5 : 0.35)
                                                   : table.empty() ? 0.85
                                                                   : 0.55);
    sheet.list(table);
    if (showsGoal) {
        sheet.text(Text::tr("Goal"), 14, true);
        sheet.board(sceneOf(exported, Subject::Target), 0.8);
    }
    if (const Result<std::string> code = shareCode(
            {puzzle.rules, puzzle.start, puzzle.target, puzzle.picture, {}, puzzle.anyColor});
        code && code->size() <= longestPrintedCode)
        sheet.text(QString::fromStdString(*code), code->size() > 70 ? 6 : 10);
    if (!exported.solution)
        return;
    sheet.turnPage();
    sheet.text(Text::tr("Solution"), 24, true);
    sheet.text(solutionText(*exported.solution) + ' ' +
                   (puzzle.rules.isOrdered()
                        ? Text::tr("Press the tiles in the order of their numbers.")
                        : Text::tr("Press what is marked, in any order.")),
               12);
    if (hasWiringTable(puzzle.rules)) {
        QStringList steps;
        for (const ListedPress press : listOfPresses(*exported.solution))
            steps << stepText(puzzle.rules, press);
        sheet.text(steps.join(" · "), 11);
    }
    const bool showsPicture = puzzle.goal() == Goal::Reveal;
    sheet.board(sceneOf(exported, Subject::Solution), showsPicture ? 0.45 : 0.7);
    if (showsPicture)
        sheet.board(sceneOf(exported, Subject::Target), 0.7);
    sheet.text(QString::fromStdString(puzzle.caption.message), 11);
}

} // namespace

std::optional<Error> exportPuzzle(const PuzzleToExport& exported, Subject subject,
                                  const QString& path) {
    const std::string& ownTitle = exported.puzzle.caption.title;
    const QString title =
        ownTitle.empty() ? Text::tr("Lights Out") : QString::fromStdString(ownTitle);
    const QString ending = QFileInfo(path).suffix().toLower();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (ending == "png")
        writePng(buffer, sceneOf(exported, subject));
    else if (ending == "svg")
        writeSvg(buffer, sceneOf(exported, subject), title);
    else if (ending == "pdf")
        writePdf(buffer, exported, title);
    else
        return Error(Fault::CannotWrite, path.toStdString(),
                     Text::tr("the name must end in .png, .svg or .pdf").toStdString());
    return writeFile(path, buffer.data());
}

} // namespace lightsout
