#include "core/game/obvious_steps.h"

#include "core/game/lamp_states.h"
#include "core/game/tools.h"

namespace lightsout {
namespace {

/// How often a tile must be pressed to put a lamp right. Nullopt unless just one count does it.
std::optional<int> pressesToMend(const Game& game, int lamp, int tile) {
    const Rules& rules = game.rules();
    const int need = game.puzzle().target[lamp] - game.board()[lamp];
    std::vector<int> counts;
    for (int times = 0; times < rules.colors(); ++times)
        if (modulo(times * rules.amount(tile, lamp) - need, rules.colors()) == 0)
            counts.push_back(times);
    return counts.size() == 1 ? std::optional(counts.front()) : std::nullopt;
}

/// Every lamp, with those that the latest moves reach before all others.
std::vector<int> lampsFromTheLatest(const Game& game) {
    constexpr int movesLookedBack = 12;
    std::vector<int> lamps;
    for (int index = game.played() - 1; index >= std::max(0, game.played() - movesLookedBack);
         --index)
        if (const Move move = game.history()[index];
            move.kind != Move::Kind::And && game.rules().canPress(move.tile))
            for (const int lamp : game.rules().reach(move.tile))
                lamps.push_back(lamp);
    for (const int lamp : game.rules().tiles())
        lamps.push_back(lamp);
    return lamps;
}

} // namespace

std::optional<ObviousStep> obviousStep(const Game& game) {
    if (game.isWon())
        return std::nullopt;
    const std::vector<std::vector<int>> open = openTilesByLamp(game);
    for (const int lamp : lampsFromTheLatest(game)) {
        if (open[lamp].size() != 1)
            continue;
        const int tile = open[lamp].front();
        if (const std::optional<int> times = pressesToMend(game, lamp, tile))
            return ObviousStep{lamp, *times == 0
                                         ? std::vector<Move>{{Move::Kind::Pencil, tile}}
                                         : std::vector<Move>(*times, {Move::Kind::Press, tile})};
    }
    return std::nullopt;
}

bool offersObviousSteps(const Puzzle& puzzle) {
    if (!showsLampStates(puzzle) || !invitesNotes(puzzle.rules))
        return false;
    Game game({puzzle.rules, puzzle.start, puzzle.target});
    while (const std::optional<ObviousStep> step = obviousStep(game))
        for (const Move move : step->moves)
            game.play(move);
    return !game.isWon();
}

} // namespace lightsout
