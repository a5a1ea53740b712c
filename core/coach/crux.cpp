#include "core/coach/crux.h"

#include "core/coach/logic_coach.h"
#include "core/game/tools.h"
#include "core/reason/explanation.h"

#include <algorithm>

namespace lightsout {

bool mayBeLogic(const Puzzle& puzzle) {
    const Rules& rules = puzzle.rules;
    return rules.hasLocks() && invitesNotes(rules) && !rules.isOrdered() && !puzzle.anyColor;
}

std::optional<Crux> cruxOf(const Question& question, Workbench& bench) {
    constexpr double work = 5e8;
    const Rules& rules = question.rules;
    const std::optional<Solution> solution =
        bench.solver(rules).solve(question.change(), bench.limits(0));
    if (!solution)
        return std::nullopt;
    const Result<std::vector<Step>> steps =
        explainWithChains(rules, solution->presses, {.stop = bench.stop(), .work = work});
    if (!steps || !depthOf(*steps) || solution->presses.isBlank())
        return std::nullopt;

    const std::span<const Step> needed = stepsToTheWin(*steps);
    const auto hardest = std::ranges::max_element(needed, {}, &Step::depth);
    Game game({rules, question.start, question.target});
    for (const Step& step : std::span(needed.begin(), hardest))
        for (int time = 0; time < std::max(1, step.presses); ++time)
            game.play({step.presses > 0 ? Move::Kind::Press : Move::Kind::Pencil, step.tile});

    for (std::vector<int> lamps;;) {
        const Tip tip = LogicCoach(game, solution->presses, bench.stop()).nextStep();
        lamps.insert(lamps.end(), tip.lamps.begin(), tip.lamps.end());
        if (tip.reason != Tip::Reason::Link || std::ssize(lamps) > rules.area())
            return Crux{std::min(hardest->depth(), Crux::chain), game, lamps, tip};
        for (const Move move : tip.moves)
            game.play(move);
    }
}

} // namespace lightsout
