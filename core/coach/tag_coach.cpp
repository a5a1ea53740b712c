#include "core/coach/tag_coach.h"

#include <algorithm>
#include <span>

namespace lightsout {
namespace {

constexpr int longestCoachedChain = 16;

std::vector<int> freeGroupsOf(const Tags& tags) {
    std::vector<int> free;
    for (int group = 1; group <= Tags::groups; ++group)
        if (tags.membersOf(group).empty())
            free.push_back(group);
    return free;
}

/// The lamps that are still to be followed. The chain that needs no tags is the same at every link,
/// so it is kept to unless the player's tags give a shorter one.
std::vector<int> lampsAhead(const Deduction& deduction, const Tags& tags, Budget& budget) {
    std::vector<int> lamps;
    if (const auto plain = findChain(deduction, budget, longestCoachedChain);
        plain && plain->groups <= Tags::groups)
        lamps = plain->lamps;
    std::erase_if(lamps, [&](int lamp) { return tilesLeftAt(lamp, deduction, tags).empty(); });
    const int toBeat = lamps.empty() ? longestCoachedChain : static_cast<int>(lamps.size()) - 1;
    const std::optional<Chain> own = findChain(deduction, budget, toBeat, tags);
    if (own && own->groups <= std::ssize(freeGroupsOf(tags)))
        return own->lamps;
    return lamps;
}

/// The groups, beginning with the one that was last added to longest ago.
std::vector<int> groupsByAge(const Game& game) {
    std::vector<int> groups;
    for (const Move move : std::span(game.history()).first(game.played())) {
        if (move.isTagging() && move.tag() != 0) {
            std::erase(groups, std::abs(move.tag()));
            groups.push_back(std::abs(move.tag()));
        }
    }
    return groups;
}

/// The tagged tiles whose tags must go to free one: the oldest group that has none of these tiles,
/// or else all.
std::vector<int> tilesToUntag(const Game& game, const std::vector<int>& tilesAhead) {
    const Tags tags = game.tags();
    std::vector<int> all;
    for (const int group : groupsByAge(game)) {
        std::vector<int> members = tags.membersOf(group);
        if (std::ranges::find_first_of(members, tilesAhead) == members.end())
            return members;
        all.insert(all.end(), members.begin(), members.end());
    }
    return all;
}

/// The moves that put two tiles in one group.
std::vector<Move> linking(const Game& game, int first, int second, bool areAlike,
                          const std::vector<int>& tilesAhead) {
    Tags tags = game.tags();
    if (tags.at(first) == 0 || (tags.at(second) != 0 && tags.groupAt(second) < tags.groupAt(first)))
        std::swap(first, second);
    std::vector<Move> moves;
    const auto tag = [&](int tile, int value) {
        tags.put(tile, value);
        moves.push_back(Move::tagging(tile, value));
    };
    if (tags.at(first) == 0 && freeGroupsOf(tags).empty())
        for (const int tile : tilesToUntag(game, tilesAhead))
            tag(tile, 0);
    if (tags.at(first) == 0)
        tag(first, freeGroupsOf(tags).front());
    tag(second, areAlike ? tags.at(first) : -tags.at(first));
    return moves;
}

} // namespace

std::optional<Tip> strayTagTip(const Game& game, const Board& solution) {
    const Tags tags = game.tags();
    for (int group = 1; group <= Tags::groups; ++group) {
        const std::vector<int> members = tags.membersOf(group);
        // The members take sides on whether the group's first side is pressed. One that is decided
        // cannot be tagged again, so its side is taken to be right; otherwise the larger side is.
        std::array<std::vector<int>, 2> camps;
        for (const int tile : members)
            camps[solution[tile] ^ (tags.at(tile) < 0 ? 1 : 0)].push_back(tile);
        const auto isOpen = [&](int tile) { return game.isOpen(tile); };
        const std::vector<int>& wrong =
            std::ranges::min(camps, {}, [&](const std::vector<int>& camp) {
                return std::pair(!std::ranges::all_of(camp, isOpen), camp.size());
            });
        if (wrong.empty())
            continue;
        Tip tip{.reason = Tip::Reason::StrayTag, .tile = wrong.back(), .area = members};
        for (const int tile : wrong)
            tip.moves.push_back(Move::tagging(tile, isOpen(tile) ? -tags.at(tile) : 0));
        return tip;
    }
    return std::nullopt;
}

std::optional<Tip> settlingTip(const Game& game) {
    std::vector<Move> moves = game.settlingMoves();
    if (moves.empty())
        return std::nullopt;
    const Tags tags = game.tags();
    const int tile = moves.front().tile;
    return Tip{.reason = Tip::Reason::Settle,
               .tile = tile,
               .area = tags.membersOf(tags.groupAt(tile)),
               .moves = std::move(moves)};
}

std::optional<Tip> chainTip(const Game& game, const Board& solution, const Deduction& deduction,
                            Budget& budget) {
    const Tags tags = game.tags();
    const std::vector<int> lamps = lampsAhead(deduction, tags, budget);
    if (lamps.empty())
        return std::nullopt;
    const std::vector<int> left = tilesLeftAt(lamps[0], deduction, tags);
    Tip tip{.reason = left.size() == 1 ? Tip::Reason::ChainEnd : Tip::Reason::Link,
            .tile = left.back(),
            .presses = solution[left.back()],
            .lamps = {lamps[0]},
            .area = left,
            .count = static_cast<int>(lamps.size()) - 1};
    for (const int tile : deduction.openPressesAt(tip.lamps))
        tip.reaches[tile] = 1;
    if (tip.reason == Tip::Reason::Link)
        tip.moves = linking(game, left[0], left[1], solution[left[0]] == solution[left[1]],
                            deduction.openPressesAt(lamps));
    return tip;
}

} // namespace lightsout
