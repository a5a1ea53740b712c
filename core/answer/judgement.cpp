#include "core/answer/judgement.h"

#include "core/solver/sequence.h"

#include <algorithm>

namespace lightsout {
namespace {

Judgement judgeTarget(Solver& solver, const Board& start, int turn, const Board& target,
                      const SearchLimits& limits) {
    // It is not kept, so that a huge one is freed before the target is copied.
    const auto change = [&] { return difference(start, target, solver.rules().colors()); };
    if (!solver.rules().isOrdered()) {
        Diagnosis diagnosis = diagnose(solver, change(), limits);
        return {target, std::move(diagnosis)};
    }
    if (!solver.anySolution(change()))
        return {target, {std::nullopt, *solver.witness(change())}};
    auto [solution, isImpossible] = findSequence(solver, start, target, turn, limits);
    const bool isOpen = !solution && !isImpossible;
    return {target, {std::move(solution)}, isOpen};
}

/// Solved comes before open, and open before impossible.
std::pair<int, int> rankOf(const Judgement& judgement) {
    if (judgement.solution())
        return {0, judgement.solution()->length()};
    return {judgement.isOpen ? 1 : 2, judgement.diagnosis.obstacle.count()};
}

} // namespace

Judgement judge(Solver& solver, const Puzzle& puzzle, const SearchLimits& limits) {
    return puzzle.anyColor ? judge(solver, Question::of(puzzle), limits)
                           : judgeTarget(solver, puzzle.start, 0, puzzle.target, limits);
}

Judgement judge(Solver& solver, const Question& question, const SearchLimits& limits) {
    if (!question.anyColor)
        return judgeTarget(solver, question.start, question.turn, question.target, limits);

    std::vector<Board> targets = question.targets();
    const auto isOutOfReach = [&](const Board& target) {
        return !solver.anySolution(difference(question.start, target, question.rules.colors()));
    };
    if (!std::ranges::all_of(targets, isOutOfReach))
        std::erase_if(targets, isOutOfReach);
    const SearchLimits share = limits.sharedAmong(static_cast<int>(targets.size()));

    std::vector<Judgement> all;
    all.reserve(targets.size());
    for (const Board& target : targets)
        all.push_back(judgeTarget(solver, question.start, question.turn, target, share));
    Judgement best = *std::ranges::min_element(all, {}, rankOf);
    for (const Judgement& other : all) {
        if (std::optional<Solution>& solution = best.diagnosis.solution) {
            solution->shortest &= solution->length() == 0 ||
                                  (other.solution() ? other.solution()->shortest : !other.isOpen);
            if (other.solution() || other.isOpen)
                solution->bound =
                    std::min(solution->bound, other.solution().value_or(Solution()).bound);
        }
        best.diagnosis.obstacle.fewest &= other.diagnosis.obstacle.fewest;
    }
    return best;
}

bool isAsGood(const Judgement& later, const Judgement& earlier) {
    return rankOf(later) <= rankOf(earlier);
}

Puzzle aimedAt(Puzzle puzzle, const Board& target) {
    puzzle.target = target;
    puzzle.anyColor = false;
    return puzzle;
}

} // namespace lightsout
