#include "app/cli/options.h"
#include "app/cli/output.h"
#include "core/board/limits.h"
#include "core/coach/logic.h"
#include "core/formats/share_code.h"
#include "core/game/recipe.h"
#include "ui/words/wording.h"

#include <QRandomGenerator>

namespace lightsout::cli {
namespace {

constexpr int mostPuzzles = 100'000;

void printDeal(const Deal& deal, bool isLogic, bool asJson) {
    const Puzzle& puzzle = deal.puzzle;
    const std::string code = *shareCode(puzzle);
    if (asJson) {
        JsonLine json;
        json.rows("board", puzzle.rules, puzzle.start);
        json.rows("target", puzzle.rules,
                  puzzle.anyColor ? puzzle.rules.afterPresses(puzzle.start, deal.solution.presses)
                                  : puzzle.target);
        if (isLogic || puzzle.rules.hasLocks())
            json.rows("locked", puzzle.rules,
                      puzzle.rules.spec().locked.value_or(puzzle.rules.blank()));
        json.number("par", deal.solution.length());
        return json.text("code", code);
    }
    printBoard(
        Text::tr("Board with par %1: %2").arg(deal.solution.length()).arg(rulesText(puzzle.rules)),
        puzzle.rules, puzzle.start);
    printDetails(puzzle.rules);
    if (puzzle.anyColor)
        printLine(Text::tr("Target: any one colour."));
    if (!puzzle.target.isBlank())
        printBoard(Text::tr("Target to be matched:"), puzzle.rules, puzzle.target);
    printLine(Text::tr("Share code: %1").arg(QString::fromStdString(code)));
}

int generate(const QCommandLineParser& parser) {
    const std::optional<int> par = parseNumber(parser.value("par").toStdString());
    const bool isLogic = parser.isSet("logic");
    const auto difficulty = isLogic ? QStringList{"1", "2", "3"}.indexOf(parser.value("logic"))
                                    : QStringList{"easy", "medium", "hard", "expert"}.indexOf(
                                          parser.value("difficulty").toLower());
    const int count =
        parser.isSet("count") ? parseNumber(parser.value("count").toStdString()).value_or(0) : 1;
    bool seedIsNumber = true;
    const std::uint64_t seed = parser.isSet("seed")
                                   ? parser.value("seed").toULongLong(&seedIsNumber)
                                   : QRandomGenerator::system()->generate64();
    if (parser.isSet("par") && parser.isSet("difficulty"))
        return fail(Text::tr("Give --par or --difficulty, not both."));
    if (isLogic && parser.isSet("difficulty"))
        return fail(Text::tr("Give --logic or --difficulty, not both."));
    if (isLogic && difficulty < 0)
        return fail(Text::tr("--logic is a depth: 1, 2 or 3."));
    if (parser.isSet("par") && !par)
        return fail(Text::tr("--par needs a whole number of presses."));
    if (parser.isSet("difficulty") && difficulty < 0)
        return fail(Text::tr("--difficulty is easy, medium, hard or expert."));
    if (count < 1 || count > mostPuzzles)
        return fail(Text::tr("--count needs a whole number from 1 to %1.").arg(mostPuzzles));
    if (!seedIsNumber)
        return fail(Text::tr("--seed needs a whole number from 0 to 2^64 - 1."));

    const Result<Choices> choices = readChoices(parser);
    Result<Recipe> recipe = choices ? recipeOf(*choices) : choices.error();
    if (!recipe)
        return fail(recipe.error());
    if (const Size size = recipe->rules.size();
        !recipe->rules.fitsWindow() && std::max(size.width, size.height) > limits::wrappedSide)
        return fail(Error(Fault::BoardTooLarge, size.text(), limits::wrappedSide));
    recipe->par = par;
    recipe->difficulty = difficulty < 0 ? Difficulty::Medium : static_cast<Difficulty>(difficulty);
    recipe->blankStart &= !par && difficulty < 0;

    Solver solver(recipe->rules);
    Generator generator(solver);
    Random random(seed);
    for (int made = 0; made < count; ++made) {
        const Result<Deal> dealt =
            isLogic ? dealLogic(*recipe, random) : deal(*recipe, solver, generator, random);
        if (!dealt)
            return fail(dealt.error());
        print(made == 0 || parser.isSet("json") ? "" : "\n");
        printDeal(*dealt, isLogic, parser.isSet("json"));
        if (!flushOutput())
            break; // the failure is reported on the way out
    }
    return Done;
}

} // namespace

Command generateCommand() {
    return {
        "generate",
        "[RULES] [--par N | --difficulty D] [--logic D] [--seed N] [--count N] [--json]",
        Text::tr("Make puzzles whose par is proven."),
        {{{"par"}, "N", Text::tr("the length of the shortest solution")},
         {{"difficulty"}, "D", Text::tr("easy, medium (the default), hard or expert")},
         {{"logic"}, "D", Text::tr("add locks, so that reasoning of depth 1, 2 or 3 solves it")},
         {{"seed"}, "N", Text::tr("the same seed gives the same puzzles everywhere")},
         {{"count"}, "N", Text::tr("how many puzzles to make")},
         targetOption(),
         jsonOption()},
        0,
        false,
        generate};
}

} // namespace lightsout::cli
