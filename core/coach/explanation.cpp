#include "core/coach/explanation.h"

#include "core/algebra/cancellation.h"

#include <algorithm>

namespace lightsout {

Result<std::vector<Step>> explain(const Rules& rules, const Board& solution,
                                  const SearchLimits& limits) {
    if (rules.isOrdered())
        return Error(Fault::OrderMatters);
    Deduction deduction(rules);
    deduction.setNeeds(rules.afterPresses(rules.blank(), solution));
    Budget budget(limits);
    std::vector<Step> steps;
    for (;;) {
        std::optional<Step> step = deduction.forcedStep(budget);
        throwIfStopped(limits.stop);
        if (budget.exhausted()) // a step that was overlooked must not pass for a choice
            return Error(Fault::TooMuchToExplain);
        if (!step) {
            const std::optional<int> lamp = deduction.tightestLamp();
            if (!lamp)
                break;
            const int tile = deduction.openPressesAt({*lamp}).front();
            step = {tile, solution[tile]};
        }
        deduction.decide(step->tile, step->presses);
        steps.push_back(std::move(*step));
    }
    for (const int tile : rules.pressableTiles())
        if (deduction.isOpen(tile)) // it reaches nothing
            steps.push_back({tile, solution[tile]});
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
