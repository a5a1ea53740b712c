#include "app/cli/options.h"
#include "core/answer/answer.h"
#include "ui/export/drawings.h"
#include "ui/export/handout.h"
#include "ui/export/web_page.h"
#include "ui/export/worksheets.h"
#include "ui/intake/files.h"
#include "ui/intake/images.h"
#include "ui/words/wording.h"

#include <QFileInfo>

namespace lightsout::cli {
namespace {

constexpr double renderWork = 5e9;

Paper paperOf(const QCommandLineParser& parser) {
    if (!parser.isSet("paper"))
        return localPaper();
    return parser.value("paper").toLower() == "letter" ? Paper::Letter : Paper::A4;
}

/// Writes the file, and then says if a puzzle of the pack has a flaw.
int writePack(const QString& path, const QByteArray& bytes, const SolvedPack& pack) {
    if (const auto error = writeFile(path, bytes))
        return fail(*error);
    if (pack.firstFlawed())
        note(firstFlawText(pack));
    int status = Done;
    for (const SolvedPuzzle& solved : pack.puzzles)
        status = std::max<int>(status, solved.solution()      ? Done
                                       : solved.advice.isOpen ? NoVerdict
                                                              : NoSolution);
    return status;
}

int renderWorksheets(const Pack& pack, const QCommandLineParser& parser) {
    WorksheetOptions options{.hasKey = parser.isSet("solution")};
    if (parser.isSet("per-page"))
        options.perPage = parseNumber(parser.value("per-page").toStdString()).value_or(0);
    if (options.perPage < 1 || options.perPage > WorksheetOptions::mostPerPage)
        return fail(
            Text::tr("--per-page needs a number from 1 to %1.").arg(WorksheetOptions::mostPerPage));
    const SolvedPack solved = SolvedPack::of(pack, {.work = renderWork});
    return writePack(parser.value("output"),
                     Sheet::pdf(titleOf(solved), paperOf(parser),
                                [&](Sheet& sheet) { printWorksheets(sheet, solved, options); }),
                     solved);
}

int renderOne(const Puzzle& puzzle, const QString& ending, const QCommandLineParser& parser) {
    const bool needsSolution = parser.isSet("solution") || ending == "pdf";
    SolvedPuzzle solved{puzzle};
    Answer answer;
    if (needsSolution) {
        Solver solver(puzzle.rules);
        answer = answerTo(solver, puzzle, {.work = renderWork});
    }
    if (answer.solution())
        solved.advice = Answer::of(*answer.solution());
    const Scene scene = sceneOf(solved, parser.isSet("solution") ? Subject::Solution
                                        : parser.isSet("goal")   ? Subject::Target
                                                                 : Subject::Board);
    const QString title = titleOr(puzzle.caption.title);
    const QByteArray bytes =
        ending == "png"   ? pngOf(imageOf(scene))
        : ending == "svg" ? svgOf(scene, title)
                          : Sheet::pdf(title, paperOf(parser),
                                       [&](Sheet& sheet) { printHandout(sheet, solved, true); });
    if (const auto error = writeFile(parser.value("output"), bytes))
        return fail(*error);
    if (!needsSolution || answer.solution())
        return Done;
    note(answer.isOpen ? Text::tr("No solution was found, so only the board was drawn.")
                       : Text::tr("There is no solution, so only the board was drawn."));
    return answer.isOpen ? NoVerdict : NoSolution;
}

/// Empty if the options go together.
QString conflictIn(const QCommandLineParser& parser, const QString& ending) {
    const auto has = [&](const char* option) { return parser.isSet(option); };
    if (has("solution") && has("goal"))
        return Text::tr("Give --solution or --goal, not both.");
    if (has("all") && (has("puzzle") || has("goal")))
        return Text::tr(
            "--all takes every puzzle as it starts, so it does not go with --puzzle or --goal.");
    if (has("all") && ending != "pdf" && ending != "html")
        return Text::tr(
            "An image holds one puzzle. With --all, the name must end in .pdf or .html.");
    if (has("per-page") && (!has("all") || ending != "pdf"))
        return Text::tr("--per-page is for worksheets: give --all and a name that ends in .pdf.");
    if (has("paper") && !QStringList{"a4", "letter"}.contains(parser.value("paper").toLower()))
        return Text::tr("--paper is a4 or letter.");
    if (has("paper") && ending != "pdf")
        return Text::tr("--paper is for a name that ends in .pdf.");
    if (ending == "html" && (has("solution") || has("goal")))
        return Text::tr(
            "A web page is played from its start, so it takes no --solution or --goal.");
    return {};
}

int render(const QCommandLineParser& parser) {
    if (parser.positionalArguments().isEmpty() || !parser.isSet("output"))
        return fail(Text::tr("render needs an INPUT and -o FILE."));
    const QString path = parser.value("output");
    const QString ending = QFileInfo(path).suffix().toLower();
    if (const QString conflict = conflictIn(parser, ending); !conflict.isEmpty())
        return fail(conflict);
    if (outputIsInput(parser))
        return fail(Text::tr("That would overwrite the input. Give -o another name."));
    const Result<Pack> pack = withChosenPuzzle(showable(readPuzzles(parser)), parser);
    if (!pack)
        return fail(pack.error());
    if (!QStringList{"png", "svg", "pdf", "html"}.contains(ending))
        return fail(
            Error(Fault::CannotWrite, path.toStdString(),
                  Text::tr("the name must end in .png, .svg, .pdf or .html").toStdString()));
    if (ending == "html") {
        const SolvedPack solved = SolvedPack::of(*pack, {.work = renderWork});
        return writePack(path, webPageOf(solved), solved);
    }
    if (parser.isSet("all"))
        return renderWorksheets(*pack, parser);
    if (pack->puzzles.size() > 1)
        note(Text::tr("This is the first of %1 puzzles. Choose another with --puzzle, or print "
                      "them all with --all.")
                 .arg(pack->puzzles.size()));
    return renderOne(pack->puzzles[0], ending, parser);
}

} // namespace

Command renderCommand() {
    return {"render",
            "INPUT [--all [--per-page N]] [--solution] -o FILE.png|svg|pdf|html",
            Text::tr("Make an image, sheets to print, or a web page that plays."),
            inputOptions({{{"o", "output"}, "FILE", Text::tr("the image, sheet or page to write")},
                          {{"solution"}, {}, Text::tr("mark the presses; with --all, add the key")},
                          {{"goal"}, {}, Text::tr("draw the target and not the board")},
                          puzzleOption(),
                          {{"all"}, {}, Text::tr("print every puzzle, as worksheets")},
                          {{"per-page"}, "N", Text::tr("1 to 12 puzzles on each of those (6)")},
                          {{"paper"}, "P", Text::tr("a4 or letter, in place of your region’s")}}),
            1,
            true,
            render};
}

} // namespace lightsout::cli
