#include "core/answer/guide.h"

#include "core/algebra/ordering.h"
#include "core/answer/judgement.h"
#include "core/solver/sequence.h"

#include <algorithm>

namespace lightsout {
namespace {

constexpr int keptSolutions = 64;
constexpr double listingWork = 3e6;

/// The solutions for all colours together.
Advice adviseAnyColor(Solver& solver, const Question& question, const std::optional<Board>& kept,
                      const SearchLimits& limits) {
    const Rules& rules = question.rules;
    const int keptColor = kept ? rules.afterPresses(question.start, *kept).highest() : 0;
    const SearchLimits share = limits.sharedAmong(rules.colors());
    Advice all{{}, true, solver.solutionCount(), std::nullopt};
    int reached = 0;
    for (int step = 0; step < rules.colors(); ++step) {
        const Board target = rules.filled((keptColor + step) % rules.colors());
        const Board change = difference(question.start, target, rules.colors());
        if (!solver.anySolution(change))
            continue;
        const Advice one = advise(solver, change, step == 0 ? kept : std::nullopt, share);
        all.solutions.insert(all.solutions.end(), one.solutions.begin(), one.solutions.end());
        all.shortest &= one.shortest;
        ++reached;
    }
    if (reached == 0)
        return {};
    all.solutionCount.multiply(reached);
    sortBy(all.solutions, &Board::sum);
    return all;
}

} // namespace

Advice Advice::of(const Solution& solution) {
    return {{solution.presses}, solution.shortest, {}, std::nullopt, solution.sequence};
}

Advice adviseOn(Solver& solver, const Question& question, const std::optional<Board>& kept,
                const SearchLimits& limits) {
    if (!question.rules.isOrdered())
        return question.anyColor ? adviseAnyColor(solver, question, kept, limits)
                                 : advise(solver, question.change(), kept, limits);
    const Judgement found = judge(solver, question, limits);
    if (found.solution())
        return Advice::of(*found.solution());
    const bool showsWitness = found.hasWitness() && !question.anyColor;
    return {{}, false,
            {}, showsWitness ? std::optional(found.diagnosis.witness) : std::nullopt,
            {}, found.isOpen};
}

std::optional<Advice> restOf(const Advice& advice, Question asked, const Question& now) {
    if (asked == now)
        return advice;
    for (auto next = advice.sequence.begin(); next != advice.sequence.end();) {
        asked.rules.press(asked.start, *next++);
        asked.turn = asked.rules.hasTurns() ? 1 - asked.turn : 0;
        if (asked == now)
            return Advice::of(
                solutionOfSequence(now.rules, {next, advice.sequence.end()}, advice.shortest));
    }
    return std::nullopt;
}

Advice advise(Solver& solver, const Board& change, const std::optional<Board>& kept,
              const SearchLimits& limits) {
    const std::optional<Solution> found =
        kept ? solver.shorten(*kept, limits) : solver.solve(change, limits);
    if (!found)
        return {{}, false, {}, solver.witness(change, limits.stop)};
    return {solver.list(found->presses, keptSolutions, listingWork, limits.stop).solutions,
            found->shortest, solver.solutionCount(), std::nullopt};
}

Guide::Guide(Advice advice, Board netPresses, int colors)
    : advice_(std::move(advice)), netPresses_(std::move(netPresses)), colors_(colors) {}

void Guide::follow(const Board& netPresses) {
    const Board made = difference(netPresses_, netPresses, colors_);
    netPresses_ = netPresses;
    if (!isWinnable())
        return;

    // What is left of a shortest solution is a shortest solution of what is left.
    const bool onCourse = std::ranges::all_of(made.nonZeroTiles(),
                                              [&](int tile) { return made[tile] <= best()[tile]; });
    for (Board& solution : advice_.solutions)
        solution = difference(made, solution, colors_);
    if (picked_)
        picked_ = difference(made, *picked_, colors_);

    if (holdsAllSolutions())
        sortBy(advice_.solutions, &Board::sum);
    else if (!onCourse)
        stale_ = true;
}

void Guide::update(Advice advice) {
    advice_ = std::move(advice);
    stale_ = false;
    if (picked_ && std::ranges::find(advice_.solutions, *picked_) == advice_.solutions.end())
        advice_.solutions.push_back(*picked_);
}

std::optional<int> Guide::nextPress() const {
    if (!sequence().empty())
        return sequence().front();
    return isWinnable() && !stale_ ? firstPress(best()) : std::nullopt;
}

std::optional<int> Guide::nextShownPress() const {
    return sequence().empty() ? firstPress(shown()) : sequence().front();
}

int Guide::shownIndex() const {
    return picked_
               ? static_cast<int>(std::ranges::find(solutions(), *picked_) - solutions().begin())
               : 0;
}

void Guide::show(int index) {
    index = modulo(index, static_cast<int>(solutions().size()));
    picked_ = index == 0 ? std::nullopt : std::optional(solutions()[index]);
}

bool Guide::holdsAllSolutions() const {
    return advice_.solutionCount.approximate() == static_cast<double>(advice_.solutions.size());
}

std::optional<int> firstPress(const Board& presses) {
    for (int tile = 0; tile < presses.area(); ++tile)
        if (presses[tile] != 0)
            return tile;
    return std::nullopt;
}

} // namespace lightsout
