#include "app/cli/command.h"
#include "app/cli/options.h"
#include "app/cli/output.h"
#include "app/cli/terminal.h"
#include "core/board/limits.h"
#include "core/reason/explanation.h"
#include "core/solver/solver.h"
#include "ui/words/answer_words.h"
#include "ui/words/rules_words.h"
#include "ui/words/step_words.h"
#include "ui/words/wiring_words.h"

#include <QJsonObject>

namespace lightsout::cli {
namespace {

constexpr double solvingWork = 6e9;
constexpr double reasoningWork = 2e10;

void printJson(const Puzzle& puzzle, const std::vector<Step>& steps, const Answer& answer,
               const InputNotes& notes) {
    const Solution solution = answer.best();
    QJsonArray list;
    for (const auto& [tile, presses, lamps] : steps) {
        QJsonArray positions;
        for (const int lamp : lamps)
            positions.append(lamp + 1);
        QJsonObject step{{"tile", tile + 1}, {"presses", presses}, {"lamps", positions}};
        if (std::ssize(lamps) > Deduction::deepest)
            step.insert("chain", true);
        if (puzzle.rules.isLever(tile))
            step.insert("lever", QString(letterOf(puzzle.rules.keyOf(tile))));
        list.append(step);
    }
    JsonLine json;
    json.ignoredLines(notes.ignoredLines);
    json.flag("solvable", true);
    if (puzzle.anyColor)
        json.rows("target", puzzle.rules, answer.target);
    json.array("steps", list);
    json.number("depth", depthOf(steps));
    json.number("length", solution.length());
    json.flag("shortest", solution.shortest);
}

/// The puzzle as its board is printed, with nothing hidden, so that "lit" is true of that board.
Puzzle laidOpen(Puzzle puzzle) {
    RuleSpec spec = puzzle.rules.spec();
    spec.appearance.hidesDrawing = false;
    puzzle.rules = *Rules::make(std::move(spec));
    puzzle.picture = {};
    return puzzle;
}

void printPlain(const Puzzle& puzzle, const std::vector<Step>& steps, const Solution& solution) {
    const Rules& rules = puzzle.rules;
    printLine((hasNumberedTiles(rules) ? Text::tr("Tiles are numbered in reading order.")
                                       : Text::tr("r2c3 is row 2, column 3.")) +
              ' ' + Text::tr("A tile is open until a step decides it.") + '\n');
    for (int number = 1; const QString& step : stepTexts(steps, puzzle))
        printLine(QString("%1. %2").arg(number++, 3).arg(step));
    const std::optional<int> depth = depthOf(steps);
    printLine('\n' + solutionText(solution));
    if (depth > Deduction::deepest)
        printLine(
            Text::tr("Every step is forced. The longest chain has %n lamps.", nullptr, *depth));
    else if (depth)
        printLine(Text::tr("Every step is forced. Depth: %1.").arg(*depth));
    else
        printLine(Text::tr("The choices were taken from that solution."));
}

void printUnsolvable(const Puzzle& puzzle, const Answer& answer, const InputNotes& notes) {
    if (notes.printsNotes)
        return printFailure(puzzle, answer);
    JsonLine json;
    json.ignoredLines(notes.ignoredLines);
    json.flag("solvable", false);
    json.array("steps", {});
    json.number("depth", std::nullopt);
    json.rows("witness", puzzle.rules, *answer.witness);
}

int explainPuzzles(const QCommandLineParser& parser) {
    const bool asJson = parser.isSet("json");
    InputNotes notes{.printsNotes = !asJson};
    const Result<Pack> pack = readPuzzles(parser, &notes);
    if (!pack)
        return fail(pack.error());
    const Terminal terminal;
    int status = Done;
    for (const Puzzle& puzzle : pack->puzzles) {
        if (!puzzle.rules.fitsWindow())
            return fail(Error(Fault::BoardTooLarge, puzzle.rules.size().text(), limits::side));
        if (puzzle.rules.isOrdered())
            return fail(Error(Fault::OrderMatters));
        if (!asJson) {
            print(&puzzle == pack->puzzles.data() ? "" : "\n");
            printPuzzle(puzzle);
        }
        Solver solver(puzzle.rules, terminal.stop());
        const Answer answer =
            answerTo(solver, puzzle, {.stop = terminal.stop(), .work = solvingWork});
        const std::optional<Solution>& solution = answer.solution();
        if (!solution) {
            printUnsolvable(puzzle, answer, notes);
            status = NoSolution;
            continue;
        }
        const Result<std::vector<Step>> steps =
            (parser.isSet("no-chains") ? explain : explainWithChains)(
                puzzle.rules, solution->presses, {.stop = terminal.stop(), .work = reasoningWork});
        if (!steps)
            return fail(steps.error());
        if (!asJson && puzzle.anyColor)
            printLine(Text::tr("The steps aim at the nearest colour.") + ' ' +
                      colorText(puzzle.rules, answer.target.highest()));
        if (asJson)
            printJson(puzzle, *steps, answer, notes);
        else
            printPlain(laidOpen(aimedAt(puzzle, answer.target)), *steps, *solution);
    }
    return status;
}

} // namespace

Command explainCommand() {
    return {
        "explain",
        "INPUT [RULES] [--no-chains] [--json]",
        Text::tr("Reason through a puzzle, tile by tile."),
        inputOptions(
            {{{"chains"},
              {},
              Text::tr("follow a chain of lamps before making a choice (the default)")},
             {{"no-chains"}, {}, Text::tr("make a choice wherever no three lamps force a tile")},
             jsonOption()}),
        1,
        false,
        explainPuzzles};
}

} // namespace lightsout::cli
