#include "core/reason/explanation.h"

#include "core/algebra/cancellation.h"
#include "core/reason/chain.h"

#include <algorithm>

namespace lightsout {
namespace {

/// How far the work may run ahead of its share. Early looks cost most, as every press is open.
constexpr double mostHeadStart = 2;

Result<std::vector<Step>> stepsTo(const Rules& rules, const Board& solution,
                                  const SearchLimits& limits, bool takesChains) {
    if (rules.isOrdered())
        return Error(Fault::OrderMatters);
    Deduction deduction(rules);
    deduction.setNeeds(rules.afterPresses(rules.blank(), solution));
    Budget budget(limits);
    std::vector<Step> steps;
    // Each lamp is looked at once, and again whenever a press that reaches it is decided. If the
    // looks so far have used far more than their share of the work, the rest would run out of it
    // too. Such a board is refused at once, and not after a long wait.
    double looksSoFar = rules.area();
    double allLooks = looksSoFar;
    for (const int tile : rules.pressableTiles())
        allLooks += static_cast<double>(rules.reach(tile).size());
    for (;;) {
        std::optional<Step> step;
        const double share = mostHeadStart * limits.work * looksSoFar / allLooks;
        const bool isInTime = budget.within(share - budget.spent(), [&] {
            step = deduction.forcedStep(budget);
            if (!step && takesChains)
                if (const std::optional<Chain> chain = findChain(deduction, budget, rules.area()))
                    step = stepOf(*chain, deduction);
            return !budget.exhausted();
        });
        throwIfStopped(limits.stop);
        if (!isInTime) // a step that was overlooked must not pass for a choice
            return Error(Fault::TooMuchToExplain);
        if (!step) {
            const std::optional<int> lamp = deduction.tightestLamp();
            if (!lamp)
                break;
            const int tile = deduction.openPressesAt({*lamp}).front();
            step = {tile, solution[tile]};
        }
        deduction.decide(step->tile, step->presses);
        looksSoFar += static_cast<double>(rules.reach(step->tile).size());
        steps.push_back(std::move(*step));
    }
    for (const int tile : rules.pressableTiles())
        if (deduction.isOpen(tile)) // the press reaches nothing
            steps.push_back({tile, solution[tile]});
    return steps;
}

} // namespace

Result<std::vector<Step>> explain(const Rules& rules, const Board& solution,
                                  const SearchLimits& limits) {
    return stepsTo(rules, solution, limits, false);
}

Result<std::vector<Step>> explainWithChains(const Rules& rules, const Board& solution,
                                            const SearchLimits& limits) {
    return stepsTo(rules, solution, limits, rules.colors() == 2);
}

std::span<const Step> stepsToTheWin(std::span<const Step> steps) {
    while (!steps.empty() && steps.back().presses == 0)
        steps = steps.first(steps.size() - 1);
    return steps;
}

std::optional<int> depthOf(const std::vector<Step>& steps) {
    int depth = 0;
    for (const Step& step : steps) {
        if (step.lamps.empty())
            return std::nullopt;
        depth = std::max(depth, step.depth());
    }
    return depth;
}

} // namespace lightsout
