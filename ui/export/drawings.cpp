#include "ui/export/drawings.h"

#include "ui/intake/images.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/plate_painter.h"
#include "ui/words/rules_words.h"

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

namespace lightsout {
namespace {

constexpr int mostPixels = 4'800; // only a very long ring needs so many

QSize pixelSize(const Scene& scene) {
    const Layout layout = scene.rules.layout();
    const double longest = std::max(layout.extent().x, layout.extent().y);
    const double pitch = std::min<double>(std::clamp(static_cast<int>(900 / longest), 24, 160),
                                          mostPixels / longest);
    return (Geometry::outerSize(layout, rimOf(scene)) * pitch).toSize() + QSize(1, 1);
}

void paintAlone(QPaintDevice& device, const Scene& scene, SpriteCache* cache) {
    QPainter painter(&device);
    // An image may be read back as a board, and guide lines would mislead the search for its grid.
    paintBoard(painter, scene,
               Geometry(scene.rules.layout(), QRect({}, pixelSize(scene)), 1, rimOf(scene)),
               Theme::dark(), {.cache = cache, .hasGuides = false});
}

} // namespace

Scene sceneOf(const SolvedPuzzle& solved, Subject subject) {
    const Puzzle& puzzle = solved.puzzle;
    const std::optional<Solution> solution = solved.solution();
    const Board target = puzzle.anyColor && solution
                             ? puzzle.rules.afterPresses(puzzle.start, solution->presses)
                             : puzzle.target;
    const Puzzle seen = puzzle.asSeen();
    Scene scene = subject == Subject::Target ? Scene{puzzle.rules, target, imageOf(puzzle.picture)}
                                             : Scene{seen.rules, seen.start, imageOf(seen.picture)};
    scene.won = subject == Subject::Target && puzzle.goal() == Goal::Reveal;
    scene.showsSecrets = scene.numbered = subject == Subject::Solution;
    if (subject == Subject::Solution && solution) {
        scene.presses = solution->presses;
        scene.order = solution->sequence;
    }
    return scene;
}

SolvedPuzzle withoutPicture(SolvedPuzzle solved) {
    solved.puzzle.caption.title = solved.puzzle.titleBeforeWin();
    solved.puzzle = solved.puzzle.keepsPictureForWin() ? solved.puzzle.asSeen() : solved.puzzle;
    solved.puzzle.picture = {};
    return solved;
}

QString titleOr(const std::string& title) {
    return title.empty() ? Text::tr("Lights Out") : QString::fromStdString(title);
}

QString titleOf(const SolvedPack& pack) {
    const std::string first = pack.puzzles[0].puzzle.titleBeforeWin();
    return titleOr(pack.puzzles.size() == 1 && !first.empty() ? first : pack.title).simplified();
}

QImage imageOf(const Scene& scene) {
    QImage image(pixelSize(scene), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    SpriteCache cache;
    paintAlone(image, scene, &cache);
    return image;
}

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

QByteArray svgOf(const Scene& scene, const QString& title) {
    QBuffer buffer;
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
    return buffer.buffer().replace("<title>TITLE</title>",
                                   "<title>" + printable.toHtmlEscaped().toUtf8() + "</title>");
}

} // namespace lightsout
