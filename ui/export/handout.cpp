#include "ui/export/handout.h"

#include "core/formats/share_code.h"
#include "core/reason/explanation.h"
#include "ui/export/drawings.h"
#include "ui/export/primer.h"
#include "ui/export/reasoning.h"
#include "ui/paint/press_picture.h"
#include "ui/words/answer_words.h"
#include "ui/words/rules_words.h"
#include "ui/words/step_words.h"
#include "ui/words/wiring_words.h"

namespace lightsout {
namespace {

constexpr int longestPrintedCode = 120;
constexpr Sheet::Type heading{24, true};
constexpr Sheet::Type subheading{14, true};
constexpr Sheet::Type small{11};

void printBoard(Sheet& sheet, const Scene& scene, double shareOfRest) {
    sheet.makeRoom(1.5 * Sheet::inch);
    sheet.board(scene, shareOfRest * sheet.rest().height(), Theme::paper());
    sheet.skip(0.15 * Sheet::inch);
}

void printPuzzle(Sheet& sheet, const SolvedPuzzle& solved, const std::vector<Step>& steps) {
    const Puzzle& puzzle = solved.puzzle;
    sheet.text(titleOr(puzzle.titleBeforeWin()), heading);
    if (!puzzle.caption.author.empty())
        sheet.text(Text::tr("by %1").arg(isolated(QString::fromStdString(puzzle.caption.author))),
                   {});
    sheet.text(QString::fromStdString(puzzle.caption.story),
               {.alignment = Qt::AlignLeft, .inchesAfter = 0.2});
    const SolvedPuzzle plain = withoutPicture(solved);
    sheet.text(instructionText(plain.puzzle.asSeen()), {});
    if (!steps.empty())
        sheet.text(Text::tr("A logic puzzle: %1.").arg(depthText(*depthOf(steps))), {});
    if (!steps.empty() && puzzle.rules.colors() == 2)
        printPrimer(sheet);
    if (const std::optional<Scene> diagram = pressDiagram(puzzle.rules))
        printBoard(sheet, *diagram, 0.15);
    const QStringList table = playersTable(puzzle.rules, QString(40, '_'));
    const bool showsGoal = puzzle.showsGoal();
    printBoard(sheet, sceneOf(plain, Subject::Board),
               (showsGoal ? 0.5 : 0.85) * (table.empty() || showsGoal ? 1 : 0.66));
    sheet.text(table.join('\n'), {.points = 11, .alignment = Qt::AlignLeft, .inchesAfter = 0.15});
    if (showsGoal) {
        sheet.makeRoom(2 * Sheet::inch);
        sheet.text(Text::tr("Goal"), subheading);
        printBoard(sheet, sceneOf(plain, Subject::Target), table.empty() ? 0.8 : 0.6);
    }
    if (const Result<std::string> code = shareCode(
            {puzzle.rules, puzzle.start, puzzle.target, puzzle.picture, {}, puzzle.anyColor});
        code && !puzzle.hasSecretRulesOrGoal() && code->size() <= longestPrintedCode)
        sheet.text(QString::fromStdString(*code), {code->size() > 70 ? 6.0 : 10.0});
}

void printKey(Sheet& sheet, const SolvedPuzzle& solved, const Solution& solution,
              const std::vector<Step>& steps) {
    const Puzzle& puzzle = solved.puzzle;
    sheet.text(Text::tr("Solution"), heading);
    sheet.text(solutionText(solution) + ' ' +
                   (puzzle.rules.isOrdered()
                        ? Text::tr("Press the tiles in the order of their numbers.")
                        : Text::tr("Press what is marked, in any order.")),
               {});
    sheet.text(otherSolutionsText(solved), small);
    sheet.text(stepsText(puzzle.rules, solution), small);
    const bool showsPicture = puzzle.goal() == Goal::Reveal || puzzle.hidesGoal();
    Scene key = sceneOf(withoutPicture(solved), Subject::Solution);
    numberSteps(key, steps);
    if (!steps.empty())
        sheet.text(stepNumbersText() + '\n' + hardStepsText(puzzle.rules, steps), small);
    printBoard(sheet, key, showsPicture || puzzle.rules.hidesWires() ? 0.45 : 0.7);
    if (puzzle.titleBeforeWin() != puzzle.caption.title)
        sheet.text(QString::fromStdString(puzzle.caption.title), {});
    if (showsPicture)
        printBoard(sheet, sceneOf(solved, Subject::Target), 0.7);
    if (puzzle.rules.hidesWires())
        sheet.text(wiringTable(puzzle.rules).join('\n'),
                   {.points = 11, .alignment = Qt::AlignLeft});
    sheet.text(QString::fromStdString(puzzle.caption.message), small);
}

} // namespace

void printHandout(Sheet& sheet, const SolvedPuzzle& solved, bool hasKey) {
    const std::vector<Step> steps = logicOnPaper(solved);
    printPuzzle(sheet, solved, steps);
    if (const std::optional<Solution> solution = solved.solution(); solution && hasKey) {
        sheet.turnPage();
        printKey(sheet, solved, *solution, steps);
    }
}

QString otherSolutionsText(const SolvedPuzzle& solved) {
    if (solved.puzzle.rules.isOrdered())
        return Text::tr("Other orders may win too.");
    const HugeCount& count = solved.answer.solutionCount;
    return count.isOne() ? QString()
                         : Text::tr("This is one solution of %1.").arg(countText(count));
}

QString stepsText(const Rules& rules, const Solution& solution) {
    QStringList steps;
    if (hasWiringTable(rules))
        for (const ListedPress press : listOfPresses(solution))
            steps << stepText(rules, press);
    return steps.join(" · ");
}

} // namespace lightsout
