#include "ui/export/worksheets.h"

#include "core/reason/explanation.h"
#include "ui/export/drawings.h"
#include "ui/export/entry_pages.h"
#include "ui/export/handout.h"
#include "ui/export/primer.h"
#include "ui/export/reasoning.h"
#include "ui/export/worked_example.h"
#include "ui/paint/press_picture.h"
#include "ui/words/answer_words.h"
#include "ui/words/rules_words.h"
#include "ui/words/step_words.h"
#include "ui/words/wiring_words.h"

#include <span>

namespace lightsout {
namespace {

constexpr int logicKeysPerPage = 4; // so that the numbers of the steps can be read
constexpr int rowsOfSolutionsPerPage = 6;
constexpr int mostSolutionsInKey = 4;
constexpr int longestSharedTable = 16;

QString paperText(const Puzzle& puzzle) {
    const Rules& rules = puzzle.rules;
    return instructionText(puzzle.asSeen()) + ' ' +
           (rules.isOrdered()    ? Text::tr("Number your presses in their order.")
            : rules.colors() > 2 ? Text::tr("Write how often you press each.")
                                 : Text::tr("Mark what you press."));
}

QString tableText(const Puzzle& puzzle) {
    return playersTable(puzzle.rules, QString(16, '_')).join('\n');
}

/// The text that more than half of the puzzles share, which a page prints only once.
QString commonOf(const std::vector<SolvedPuzzle>& puzzles, QString (*textOf)(const Puzzle&)) {
    std::map<QString, std::size_t> counts;
    for (const SolvedPuzzle& solved : puzzles)
        if (const QString text = textOf(solved.puzzle); 2 * ++counts[text] > puzzles.size())
            return text;
    return {};
}

QString headingOf(const SolvedPuzzle& solved, std::size_t number, const std::vector<Step>& steps) {
    const std::optional<Solution> solution = solved.solution();
    const QString title = QString::fromStdString(solved.puzzle.caption.title).simplified();
    const QString name = title.isEmpty() ? Text::tr("Puzzle %1").arg(number)
                                         : QString::number(number) + ". " + isolated(title);
    QStringList parts{name};
    if (!steps.empty()) // there is just one solution, so par would say nothing
        parts << depthText(*depthOf(steps));
    else if (solution && solution->shortest)
        parts << Text::tr("par %1").arg(solution->length());
    return parts.join(" · ");
}

Entry taskOf(const SolvedPuzzle& solved, std::size_t number, const std::vector<Step>& steps,
             const QString& common) {
    const Puzzle& puzzle = solved.puzzle;
    const QString own = paperText(puzzle) == common ? QString() : paperText(puzzle);
    Entry entry{headingOf(solved, number, steps),
                (QString::fromStdString(puzzle.caption.story) + '\n' + own).trimmed(),
                {{sceneOf(solved, Subject::Board)}},
                tableText(puzzle)};
    if (puzzle.showsGoal())
        entry.figures.push_back({sceneOf(solved, Subject::Target), Text::tr("Goal")});
    if (const std::optional<Scene> diagram = pressDiagram(puzzle.rules))
        entry.figures.push_back({*diagram, Text::tr("A press")});
    if (steps.empty() && entry.figures.size() == 1 && hasRoomToWork(puzzle))
        entry.figures.push_back({{puzzle.rules}, Text::tr("Room to work")});
    return entry;
}

/// Whether a key shows every solution, so that any right answer can be found in it.
bool showsEverySolution(const SolvedPuzzle& solved) {
    const Answer& answer = solved.answer;
    return !solved.puzzle.rules.isOrdered() &&
           answer.solutionCount.approximate() == static_cast<double>(answer.solutions.size()) &&
           (answer.solutions.size() == 1 ||
            (std::ssize(answer.solutions) <= mostSolutionsInKey && hasRoomToWork(solved.puzzle)));
}

std::vector<Figure> figuresOfEverySolution(const SolvedPuzzle& solved) {
    std::vector<Figure> figures;
    for (const Board& presses : solved.answer.solutions) {
        Scene scene = sceneOf(solved, Subject::Board);
        scene.presses = presses;
        figures.push_back({scene, pressesText(presses.sum())});
    }
    return figures;
}

QString checkingText(const Rules& rules) {
    if (rules.colors() > 2 || rules.isOrdered())
        return Text::tr("Where a key does not show every solution, check another answer by playing "
                        "it through.");
    return Text::tr("Where a key does not show every solution, check another answer by counting "
                    "the marked presses that reach each tile. That must be odd where the tile has "
                    "to change, and even elsewhere.");
}

Entry keyOf(const SolvedPuzzle& solved, std::size_t number, const std::vector<Step>& steps) {
    Entry entry{headingOf(solved, number, steps), {}, {{sceneOf(solved, Subject::Solution)}}};
    entry.figures[0].scene.numbered = !steps.empty();
    numberSteps(entry.figures[0].scene, steps);
    const std::optional<Solution> solution = solved.solution();
    if (!solution)
        entry.above = firstFlawText({.puzzles = {solved}});
    else if (!solution->shortest)
        entry.above = solutionText(*solution);
    if (solution && !showsEverySolution(solved))
        entry.above = (entry.above + ' ' + otherSolutionsText(solved)).trimmed();
    else if (solved.answer.solutions.size() > 1)
        entry.figures = figuresOfEverySolution(solved);
    if (solution)
        entry.below =
            stepsText(solved.puzzle.rules, *solution) + hardStepsText(solved.puzzle.rules, steps);
    if (solved.puzzle.rules.hidesWires())
        entry.below += '\n' + wiringTable(solved.puzzle.rules).join('\n');
    return entry;
}

} // namespace

void printWorksheets(Sheet& sheet, const SolvedPack& pack, WorksheetOptions options) {
    std::vector<SolvedPuzzle> puzzles;
    std::ranges::transform(pack.puzzles, std::back_inserter(puzzles), withoutPicture);
    const QString common = commonOf(puzzles, paperText);
    const QString commonTable = commonOf(puzzles, tableText);
    const bool sharesTable =
        puzzles.size() > 1 && !commonTable.endsWith('_') &&
        commonTable.count('\n') < longestSharedTable &&
        std::ranges::all_of(
            puzzles,
            [&](const SolvedPuzzle& solved) { return tableText(solved.puzzle) == commonTable; });
    std::vector<Entry> tasks;
    std::vector<Entry> keys;
    bool hasLogic = false;
    bool needsPrimer = false;
    const Puzzle* plain = nullptr; // the first that is no logic puzzle
    QString checking;
    for (const SolvedPuzzle& solved : puzzles) {
        const std::vector<Step> steps = logicOnPaper(solved);
        hasLogic |= !steps.empty();
        needsPrimer |= !steps.empty() && solved.puzzle.rules.colors() == 2;
        if (!plain && steps.empty())
            plain = &solved.puzzle;
        if (checking.isEmpty() && solved.answer.isWinnable() && !showsEverySolution(solved))
            checking = checkingText(solved.puzzle.rules);
        tasks.push_back(taskOf(solved, tasks.size() + 1, steps, common));
        if (sharesTable)
            tasks.back().below.clear();
        keys.push_back(keyOf(solved, tasks.size(), steps));
        if (solved.puzzle.hidesGoal())
            keys.push_back({Text::tr("What puzzle %1 hides").arg(tasks.size()),
                            {},
                            {{sceneOf(solved, Subject::Target)}}});
    }

    const Sheet::Type heading{17, true, Qt::AlignLeft, 0.08};
    const Sheet::Type sentence{10, false, Qt::AlignLeft, 0.05};
    const Sheet::Type small{8, false, Qt::AlignLeft, 0.05};
    bool needsExample = plain != nullptr;
    QString description =
        QString::fromStdString(pack.greetings.dedication + ' ' + pack.description).simplified();
    printPages(sheet, tasks, options.perPage, [&](Sheet& page) {
        const QRectF top = page.rest();
        page.within(top.adjusted(0.6 * top.width(), 0.08 * Sheet::inch, 0, 0))
            .blank(Text::tr("Name"));
        Sheet left = page.within(top.adjusted(0, 0, -0.42 * top.width(), 0));
        left.text(titleOr(pack.title).simplified(), heading);
        page.skip(left.rest().top() - top.top());
        page.text(std::exchange(description, {}), sentence);
        page.text(common, sentence);
        page.text(sharesTable ? QString(commonTable).replace(' ', QChar::Nbsp).replace('\n', " · ")
                              : QString(),
                  sentence);
        page.text(legendText(plain ? *plain : puzzles.front().puzzle, plain != nullptr), small);
        if (std::exchange(needsPrimer, false))
            printPrimer(page);
        if (std::exchange(needsExample, false))
            printWorkedExample(page, *plain);
        page.skip(0.6 * Entry::gap);
    });
    if (!options.hasKey)
        return;
    sheet.turnPage();
    const bool hasRows =
        std::ranges::any_of(keys, [](const Entry& key) { return key.figures.size() > 2; });
    const int keysPerPage = hasRows ? rowsOfSolutionsPerPage : WorksheetOptions::mostPerPage;
    printPages(sheet, keys, hasLogic ? logicKeysPerPage : keysPerPage, [&](Sheet& page) {
        page.text(Text::tr("Key: %1").arg(isolated(titleOr(pack.title).simplified())), heading);
        page.text(hasLogic ? Text::tr("Press what is marked.") + ' ' + stepNumbersText()
                           : Text::tr("Press what is marked. A number says how often, or where "
                                      "order matters, when."),
                  sentence);
        page.text(checking, small);
        page.skip(0.6 * Entry::gap);
    });
}

} // namespace lightsout
