#include "app/cli/answer.h"

#include "app/cli/output.h"
#include "ui/words/wording.h"

namespace lightsout::cli {
namespace {

Board nearestTargetOf(const Answer& answer) {
    const Judgement& judgement = answer.judgement;
    return difference(judgement.diagnosis.obstacle.tiles, judgement.target,
                      answer.puzzle.rules.colors());
}

void addSolution(JsonLine& json, const Rules& rules, const Solution& solution) {
    if (rules.isOrdered()) {
        QJsonArray positions;
        for (const int tile : solution.sequence)
            positions.append(tile + 1);
        json.array("sequence", positions);
    } else {
        json.rows("presses", rules, solution.presses);
    }
    if (!rules.levers().empty())
        json.object("levers", leversToJson(rules, solution.presses));
    json.number("length", solution.length());
    json.flag("shortest", solution.shortest);
    if (!solution.shortest)
        json.number("lower_bound", solution.bound);
}

void printNoSolution(const Answer& answer) {
    printFailure(answer.puzzle, answer.judgement);
    if (!answer.judgement.hasObstacle())
        return;
    const Obstacle& obstacle = answer.judgement.diagnosis.obstacle;
    const QString heading =
        obstacle.fewest
            ? Text::tr("Nearest target that can be reached, %1 away:")
            : Text::tr("Nearest target that was found, %1 away; a nearer one may exist:");
    printBoard('\n' + heading.arg(tilesText(obstacle.count())), answer.puzzle.rules,
               nearestTargetOf(answer));
}

void printSequence(const Rules& rules, const Solution& solution) {
    printLine(solutionText(solution) +
              (solution.length() > 0 ? ' ' + Text::tr("Press in this order:") : QString()));
    for (int number = 1; const int tile : solution.sequence)
        printLine(QString("%1. ").arg(number++, 4) + placeName(rules, tile));
}

void printOthers(const Rules& rules, const SolutionList& all) {
    if (!all.ranked)
        printLine(Text::tr(
            "There are too many to rank in the time, so some that are left out may be shorter "
            "than some that follow."));
    for (std::size_t index = 1; index < all.solutions.size(); ++index) {
        const Board& presses = all.solutions[index];
        printPresses('\n' +
                         Text::tr("Solution %1: %2").arg(index + 1).arg(pressesText(presses.sum())),
                     rules, presses);
    }
}

} // namespace

void printAnswerAsJson(const Answer& answer) {
    const Rules& rules = answer.puzzle.rules;
    const Judgement& judgement = answer.judgement;
    const auto& [solution, witness, obstacle] = judgement.diagnosis;
    JsonLine json;
    if (!answer.puzzle.caption.title.empty())
        json.text("title", answer.puzzle.caption.title);
    if (answer.hasInput)
        json.rows("board", rules, answer.puzzle.start);
    if (answer.doubtful)
        json.rows("doubtful", rules, *answer.doubtful);
    if (answer.puzzle.anyColor)
        json.rows("target", rules, judgement.target);
    json.flag("solvable", judgement.isOpen ? std::nullopt : std::optional(solution.has_value()));
    if (!rules.isOrdered())
        json.text("solution_count", solution ? answer.solutionCount.decimal() : "0");
    if (solution)
        addSolution(json, rules, *solution);
    if (judgement.hasWitness())
        json.rows("witness", rules, witness);
    if (judgement.hasObstacle()) {
        json.rows("nearest", rules, nearestTargetOf(answer));
        json.flag("nearest_proven", obstacle.fewest);
    }
    if (answer.all) {
        json.boards("solutions", rules, answer.all->solutions);
        json.leversOf("solutions_levers", rules, answer.all->solutions);
        json.flag("solutions_ranked", answer.all->ranked);
    }
}

void printAnswer(const Answer& answer) {
    const Rules& rules = answer.puzzle.rules;
    const std::optional<Solution>& solution = answer.judgement.solution();
    printPuzzle(answer.puzzle);
    if (answer.mendedStart)
        printBoard(Text::tr("As read it has no solution, but it has one if these doubtful tiles "
                            "are otherwise. Check them first:"),
                   rules, difference(answer.puzzle.start, *answer.mendedStart, rules.colors()),
                   true);
    else if (answer.doubtful && !answer.doubtful->isBlank())
        printBoard(Text::tr("In doubt:"), rules, *answer.doubtful, true);
    if (!solution)
        return printNoSolution(answer);
    if (answer.puzzle.anyColor)
        printLine(colorText(rules, answer.judgement.target.highest()));
    if (rules.isOrdered())
        return printSequence(rules, *solution);
    printPresses(solutionText(*solution) + ' ' +
                     (rules.levers().empty() ? Text::tr("Press each tile this often, in any order:")
                                             : Text::tr("Press each this often, in any order:")),
                 rules, solution->presses);
    const QString count =
        answer.solutionCount.isOne()
            ? Text::tr("It is the only solution.")
            : Text::tr("It is one of %1 solutions.").arg(countText(answer.solutionCount));
    printLine(answer.puzzle.anyColor
                  ? count + ' ' + Text::tr("Those for other colours are not counted.")
                  : count);
    if (answer.all)
        printOthers(rules, *answer.all);
}

} // namespace lightsout::cli
