#include "ui/export/web_steps.h"

#include "core/game/tools.h"
#include "core/reason/chain.h"
#include "ui/export/reasoning.h"
#include "ui/words/step_words.h"
#include "ui/words/wiring_words.h"
#include "ui/words/wording.h"

#include <QJsonObject>

namespace lightsout {
namespace {

/// The reason for a step, for each number of its lamps that may be wrong when it is asked for.
QJsonArray reasonsFor(const NamedStep& named, const Puzzle& puzzle) {
    const Step& step = named.step;
    QJsonArray reasons;
    Board board = puzzle.target;
    for (int wrong = 0; wrong <= step.depth(); ++wrong) {
        if (const int lamp = step.lamps[std::max(0, wrong - 1)]; wrong > 0)
            board.set(lamp, (board[lamp] + 1) % puzzle.rules.colors());
        reasons.append(reasonText(named, puzzle, board));
    }
    return reasons;
}

/// Whether a player with three tags can follow a chain's lamps in their order.
bool canBeTagged(const Step& chain, const Deduction& before) {
    Tags tags;
    for (const int lamp : std::span(chain.lamps).first(chain.lamps.size() - 1)) {
        const std::vector<int> tiles = tilesLeftAt(lamp, before, tags);
        if (tiles.size() != 2)
            return false;
        int group = std::max(tags.groupAt(tiles[0]), tags.groupAt(tiles[1]));
        for (int free = 1; group == 0 && free <= Tags::groups; ++free)
            group = tags.membersOf(free).empty() ? free : 0;
        if (group == 0)
            return false;
        for (const int tile : tiles)
            tags.put(tile, group);
    }
    return true;
}

QJsonObject webStepOf(const Step& step, const Deduction& before, const Puzzle& puzzle) {
    const Rules& rules = puzzle.rules;
    NamedStep named = namedByLetters(step, before.openPressesAt(step.lamps), rules);
    if (rules.isLever(step.tile))
        named.tile = thingName(rules, step.tile);
    QJsonArray lamps;
    for (int index = 0; index < step.depth(); ++index)
        lamps.append(QJsonArray{step.lamps[index], named.lamps[index]});
    QJsonArray reaches;
    for (const int tile : rules.pressableTiles())
        if (const QString letters = lettersReached(tile, step, rules); !letters.isEmpty())
            reaches.append(QJsonArray{tile, "→" + letters});
    const QString chain = Text::tr("This takes a chain. Look at lamps %1 together.");
    return {{"cell", step.tile},
            {"presses", step.presses},
            {"lamps", lamps},
            {"reaches", reaches},
            {"isWalked", step.isChain() && canBeTagged(step, before)},
            {"where",
             step.isChain() ? chain.arg(named.lamps.join(", ")) : lampsQuestionText(named, rules)},
            {"why", reasonsFor(named, puzzle)}};
}

} // namespace

QJsonArray webStepsOf(const SolvedPuzzle& solved) {
    constexpr int mostLetters = 26;
    const std::vector<Step> steps =
        solved.puzzle.rules.hidesWires() ? std::vector<Step>() : reasoningOf(solved);
    const int letters = solved.puzzle.rules.levers().empty() ? mostLetters : Deduction::deepest;
    QJsonArray all;
    Deduction decided(solved.puzzle.rules);
    for (const Step& step : steps) {
        if (step.depth() > letters)
            return {};
        all.append(webStepOf(step, decided, solved.puzzle));
        decided.decide(step.tile, step.presses);
    }
    return all;
}

bool pageOffers(TipNeed need, const Rules& rules, bool hasNudges) {
    switch (need) {
    case TipNeed::Table:
        return hasWiringTable(rules);
    case TipNeed::Nudge:
        return hasNudges;
    case TipNeed::RightClick:
        return invitesNotes(rules) && !rules.isOrdered();
    case TipNeed::Drag:
        return false;
    case TipNeed::Pointing:
    case TipNeed::Nothing:
        break;
    }
    return true;
}

} // namespace lightsout
