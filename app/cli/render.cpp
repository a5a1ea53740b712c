#include "app/cli/options.h"
#include "core/game/judgement.h"
#include "ui/export/export.h"
#include "ui/words/wording.h"

namespace lightsout::cli {
namespace {

constexpr double renderWork = 5e9;

int render(const QCommandLineParser& parser) {
    if (parser.positionalArguments().isEmpty() || !parser.isSet("output"))
        return fail(Text::tr("render needs an INPUT and -o FILE."));
    if (parser.isSet("solution") && parser.isSet("goal"))
        return fail(Text::tr("Give --solution or --goal, not both."));
    if (outputIsInput(parser))
        return fail(Text::tr("That would overwrite the input. Give -o another name."));
    const Result<Pack> pack = showable(readPuzzles(parser));
    if (!pack)
        return fail(pack.error());
    const int number =
        parser.isSet("puzzle") ? parseNumber(parser.value("puzzle").toStdString()).value_or(0) : 1;
    if (number < 1 || number > std::ssize(pack->puzzles))
        return fail(Text::tr("--puzzle needs a number from 1 to %1.").arg(pack->puzzles.size()));
    if (pack->puzzles.size() > 1 && !parser.isSet("puzzle"))
        note(Text::tr("This is the first of %1 puzzles. Choose another with --puzzle.")
                 .arg(pack->puzzles.size()));

    const QString path = parser.value("output");
    PuzzleToExport exported{pack->puzzles[number - 1]};
    const bool needsSolution =
        parser.isSet("solution") || path.endsWith(".pdf", Qt::CaseInsensitive);
    Judgement judgement;
    if (needsSolution) {
        Solver solver(exported.puzzle.rules);
        judgement = judge(solver, exported.puzzle, {.work = renderWork});
        exported.solution = judgement.solution();
    }
    const Subject subject = parser.isSet("solution") ? Subject::Solution
                            : parser.isSet("goal")   ? Subject::Target
                                                     : Subject::Board;
    if (const auto error = exportPuzzle(exported, subject, path))
        return fail(*error);
    if (needsSolution && !exported.solution) {
        note(judgement.isOpen ? Text::tr("No solution was found, so only the board was drawn.")
                              : Text::tr("There is no solution, so only the board was drawn."));
        return judgement.isOpen ? NoVerdict : NoSolution;
    }
    return Done;
}

} // namespace

Command renderCommand() {
    return {
        "render",
        "INPUT [--solution] -o FILE.png|svg|pdf",
        Text::tr("Draw a puzzle as an image, or as a sheet to print."),
        inputOptions(
            {{{"o", "output"}, "FILE", Text::tr("the image or sheet to write")},
             {{"solution"}, {}, Text::tr("mark the presses; a sheet always has them on page 2")},
             {{"goal"}, {}, Text::tr("draw the target and not the board")},
             {{"puzzle"}, "N", Text::tr("which puzzle of a pack")}}),
        1,
        true,
        render};
}

} // namespace lightsout::cli
