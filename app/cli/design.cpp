#include "app/cli/options.h"
#include "app/cli/output.h"
#include "core/board/limits.h"
#include "core/formats/puzzle_file.h"
#include "core/game/diagnosis.h"
#include "ui/intake/files.h"
#include "ui/intake/images.h"
#include "ui/words/wording.h"

namespace lightsout::cli {
namespace {

constexpr double designWork = 2e9;

/// A picture to reveal must stay whole, so there the start gives way.
void mend(Puzzle& puzzle, Solver& solver) {
    const Obstacle obstacle = smallestObstacle(solver, puzzle.change());
    if (obstacle.count() == 0)
        return;
    const bool reveals = puzzle.goal() == Goal::Reveal;
    (reveals ? puzzle.start : puzzle.target) =
        reveals ? nearestStart(puzzle, obstacle) : nearestTarget(puzzle, obstacle);
    const QString what =
        reveals
            ? Text::tr(
                  "The picture could not be reached, so it was mended by lighting %1 at the start.")
            : Text::tr("The picture could not be reached, so it was mended by changing %1.");
    printLine(
        what.arg(tilesText(obstacle.count())) + ' ' +
        (obstacle.fewest ? Text::tr("That is the fewest.") : Text::tr("Fewer may be possible.")));
}

int design(const QCommandLineParser& parser) {
    if (parser.positionalArguments().isEmpty() || !parser.isSet("output"))
        return fail(Text::tr("design needs an IMAGE and -o FILE."));
    const QString source = parser.positionalArguments().constFirst();
    if (outputIsInput(parser))
        return fail(Text::tr("The puzzle would overwrite its own image. Give -o another name."));
    const int threshold = parser.isSet("threshold")
                              ? parseNumber(parser.value("threshold").toStdString()).value_or(-1)
                              : 50;
    if (threshold < 0 || threshold > 100)
        return fail(Text::tr("--threshold needs a whole number from 0 to 100."));
    const Result<Choices> choices = readChoices(parser);
    const Result<Rules> rules = choices ? choices->rulesFor(std::nullopt) : choices.error();
    if (!rules)
        return fail(rules.error());
    if (!rules->fitsWindow())
        return fail(Error(Fault::BoardTooLarge, rules->size().text(), limits::side));
    const Result<QByteArray> bytes = readFile(source);
    const Result<LoadedImage> loaded = bytes ? decodeImage(*bytes) : bytes.error();
    if (!loaded)
        return fail(loaded.error());

    const QImage part =
        loaded->image.copy(partFor(loaded->image.size(), rules->layout()).toAlignedRect());
    Puzzle puzzle{*rules};
    puzzle.caption = {parser.value("title").toStdString(), parser.value("author").toStdString(),
                      parser.value("message").toStdString()};
    if (parser.isSet("reveal") || choices->preset.goal == Goal::Reveal) {
        puzzle.target = rules->allOn();
        puzzle.picture = pictureFrom(part);
    } else {
        puzzle.target = traceImage(
            part, *rules, {threshold / 100.0, parser.isSet("invert"), parser.isSet("dither")});
    }
    if (const auto error = checkExtras(puzzle))
        return fail(*error);
    Solver solver(*rules);
    mend(puzzle, solver);
    const Judgement judgement = judge(solver, puzzle, {.work = designWork});
    if (!judgement.solution())
        return fail(failureText(puzzle, judgement) + ' ' +
                    Text::tr("A design starts from a dark board. In the window, Design can "
                             "scramble the start."));
    if (puzzle.start == puzzle.target)
        return fail(Text::tr("No tile would be lit, so there is nothing to solve. Try --invert, "
                             "--threshold, --reveal or a larger --size."));
    if (const auto error =
            writeFile(parser.value("output"), writePuzzleFile({.puzzles = {puzzle}})))
        return fail(*error);
    if (puzzle.goal() == Goal::Match)
        printBoard(Text::tr("Target to be matched:"), puzzle.rules, puzzle.target);
    printLine(Text::tr("Saved “%1”.").arg(parser.value("output")) + ' ' +
              solutionText(*judgement.solution()));
    return Done;
}

} // namespace

Command designCommand() {
    return {"design",
            "IMAGE [RULES] [--reveal] -o FILE",
            Text::tr("Make a puzzle file from an image."),
            {{{"o", "output"}, "FILE", Text::tr("the .lightsout file to write")},
             {{"reveal"}, {}, Text::tr("tiles uncover the image itself")},
             {{"threshold"}, "PERCENT", Text::tr("how bright a part must be to become lit (50)")},
             {{"invert"}, {}, Text::tr("darker parts become lit")},
             {{"dither"}, {}, Text::tr("show shades as a mix of tiles")},
             {{"title"}, "TEXT", Text::tr("the puzzle’s title")},
             {{"author"}, "TEXT", Text::tr("who made it")},
             {{"message"}, "TEXT", Text::tr("shown on winning")}},
            1,
            true,
            design};
}

} // namespace lightsout::cli
