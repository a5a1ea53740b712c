#include "app/cli/options.h"
#include "app/cli/output.h"
#include "app/cli/terminal.h"
#include "core/algebra/cancellation.h"
#include "core/board/limits.h"
#include "core/game/diagnosis.h"
#include "core/solver/deadline.h"
#include "ui/words/wording.h"

namespace lightsout::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr double defaultSeconds = 10;
constexpr double searchShareBeforeListing = 0.8;
constexpr int smallBoardTiles = 100;
constexpr double smallBoardWork = 4e8;
constexpr double rankingWork = 1e9;
constexpr double mostListedTiles = 2e8;

const Clock::time_point programStart = Clock::now();

/// One allowance for all the puzzles of a run.
struct TimeLimit {
    Clock::time_point start;
    double seconds; // 0 for none

    std::optional<Seconds> shareOfRest(double share) const {
        if (seconds == 0)
            return std::nullopt;
        return share * (Seconds(seconds) - (Clock::now() - start));
    }
};

struct Answer {
    const Puzzle& puzzle;
    bool hasInput;
    Diagnosis diagnosis;
    HugeCount solutionCount;
    std::optional<SolutionList> all{};
};

void printJson(const Answer& answer) {
    const auto& [solution, witness, obstacle] = answer.diagnosis;
    JsonLine json;
    if (!answer.puzzle.caption.title.empty())
        json.text("title", answer.puzzle.caption.title);
    if (answer.hasInput)
        json.rows("board", answer.puzzle.start);
    json.flag("solvable", solution.has_value());
    json.text("solution_count", solution ? answer.solutionCount.decimal() : "0");
    if (solution) {
        json.rows("presses", solution->presses);
        json.number("length", solution->length());
        json.flag("shortest", solution->shortest);
    } else {
        json.rows("witness", witness);
        json.rows("nearest", nearestTarget(answer.puzzle, obstacle));
        json.flag("nearest_proven", obstacle.fewest);
    }
    if (answer.all) {
        json.boards("solutions", answer.all->solutions);
        json.flag("solutions_ranked", answer.all->ranked);
    }
}

void printPlain(const Answer& answer) {
    const Puzzle& puzzle = answer.puzzle;
    const auto& [solution, witness, obstacle] = answer.diagnosis;
    printPuzzle(puzzle);
    if (!solution) {
        printWitness(puzzle, witness);
        const QString heading =
            obstacle.fewest
                ? Text::tr("Nearest target that can be reached, %1 away:")
                : Text::tr("Nearest target that was found, %1 away; a nearer one may exist:");
        return printBoard('\n' + heading.arg(tilesText(obstacle.count())),
                          nearestTarget(puzzle, obstacle));
    }
    printBoard(solutionText(*solution) + ' ' +
                   Text::tr("Press each tile this often, in any order:"),
               solution->presses, true);
    printLine(answer.solutionCount.isOne()
                  ? Text::tr("It is the only solution.")
                  : Text::tr("It is one of %1 solutions.").arg(countText(answer.solutionCount)));
    if (!answer.all)
        return;
    if (!answer.all->ranked)
        printLine(Text::tr(
            "There are too many to rank in the time, so some that are left out may be shorter "
            "than some that follow."));
    for (std::size_t index = 1; index < answer.all->solutions.size(); ++index) {
        const Board& presses = answer.all->solutions[index];
        printBoard('\n' +
                       Text::tr("Solution %1: %2").arg(index + 1).arg(pressesText(presses.sum())),
                   presses, true);
    }
}

SearchLimits limitsFor(const Rules& rules, std::optional<Seconds> time, bool timeWasGiven,
                       Terminal& terminal) {
    SearchLimits limits{
        .stop = terminal.stop(), .time = time, .report = [&](const SearchProgress& progress) {
            terminal.report(progress);
        }};
    // A small board gets a prompt answer, unless more time was asked for.
    limits.persist = timeWasGiven || rules.area() > smallBoardTiles;
    if (!limits.persist)
        limits.work = smallBoardWork;
    return limits;
}

SolutionList listSolutions(Solver& solver, const Board& presses, const Deadline& deadline) {
    const int count =
        std::clamp(static_cast<int>(mostListedTiles / presses.area()), 1, limits::listedSolutions);
    try {
        return solver.list(presses, count, rankingWork, deadline.stop());
    } catch (const Cancelled&) {
        return {{presses}, false};
    }
}

int solve(const QCommandLineParser& parser) {
    std::optional<double> seconds;
    if (parser.isSet("time-limit")) {
        bool isNumber = false;
        seconds = parser.value("time-limit").toDouble(&isNumber);
        if (!isNumber || !std::isfinite(*seconds) || *seconds < 0)
            return fail(Text::tr("--time-limit needs a number of seconds, or 0 for none."));
    }
    const Result<Pack> pack = readPuzzles(parser);
    if (!pack)
        return fail(pack.error());

    // Someone who types a board and gives no limit should not lose the search to their typing.
    const TimeLimit limit =
        seconds ? TimeLimit{programStart, *seconds} : TimeLimit{Clock::now(), defaultSeconds};
    const bool listsAll = parser.isSet("all");
    Terminal terminal;
    std::optional<Solver> solver;
    int status = Done;
    for (const Puzzle& puzzle : pack->puzzles) {
        if (!solver || solver->rules() != puzzle.rules)
            solver.emplace(puzzle.rules, terminal.stop());
        // A hard puzzle must leave time for those after it.
        const double share = &puzzle == &pack->puzzles.back() ? 1 : 0.5;
        const Deadline deadline(terminal.stop(), limit.shareOfRest(share));
        const auto searchTime =
            limit.shareOfRest(listsAll ? share * searchShareBeforeListing : share);
        Answer answer{puzzle, !parser.positionalArguments().isEmpty(),
                      diagnose(*solver, puzzle.change(),
                               limitsFor(puzzle.rules, searchTime, seconds.has_value(), terminal)),
                      solver->solutionCount()};
        const std::optional<Solution>& solution = answer.diagnosis.solution;
        if (listsAll)
            answer.all =
                solution ? listSolutions(*solver, solution->presses, deadline) : SolutionList();
        terminal.clearProgress();
        if (parser.isSet("json")) {
            printJson(answer);
        } else {
            print(&puzzle == pack->puzzles.data() ? "" : "\n");
            printPlain(answer);
        }
        if (!flushOutput()) // now, since the next puzzle may take a while
            break;
        status = solution ? status : NoSolution;
    }
    return status;
}

} // namespace

Command solveCommand() {
    return {"solve",
            "[INPUT] [RULES] [--target off|on|INPUT] [--all] [--time-limit SECONDS] [--json]",
            Text::tr("Find the shortest solution, or prove that there is none."),
            inputOptions({{{"all"}, {}, Text::tr("list up to 1,000 solutions, shortest first")},
                          {{"time-limit"},
                           "SECONDS",
                           Text::tr("give the best so far after this long (10; 0 for none)")},
                          jsonOption()}),
            1,
            false,
            solve};
}

} // namespace lightsout::cli
