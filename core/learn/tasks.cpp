#include "core/learn/tasks.h"

#include "core/learn/study.h"

#include <algorithm>
#include <array>

namespace lightsout {

std::optional<BoardTask> BoardTask::of(Topic topic) {
    switch (topic) {
    case Topic::Order:
        return BoardTask(topic, {.size = {3, 3}}, {0, 4, 8, 4, 2, 0, 7, 4, 8, 3, 2});
    case Topic::Chase:
        return BoardTask(topic, {.size = {5, 5}}, {1, 5, 12, 13, 19, 22});
    case Topic::Quiet:
        return BoardTask(topic, {.size = {4, 4}}, {});
    case Topic::Single: {
        BoardTask task(topic, {.size = {3, 3}}, {});
        task.puzzle_.target.set(4, 1);
        return task;
    }
    case Topic::Forced: {
        RuleSpec spec{.size = {4, 4}};
        spec.locked = Board(spec.size);
        for (const int tile : {0, 2, 5, 13})
            spec.locked->set(tile, 1);
        return BoardTask(topic, spec, {1, 6, 8, 11, 15});
    }
    default:
        return std::nullopt;
    }
}

BoardTask::BoardTask(Topic topic, const RuleSpec& spec, std::vector<int> scramble)
    : topic_(topic), scramble_(std::move(scramble)), puzzle_{*Rules::make(spec)},
      presses_(puzzle_.rules.blank()) {
    for (const int tile : scramble_)
        puzzle_.rules.press(puzzle_.start, tile);
}

void BoardTask::press(int tile) {
    if (!puzzle_.rules.canPress(tile) || isDone() || hasFailed())
        return;
    presses_.set(tile, 1 - presses_[tile]);
    // These two boards have one solution: the tiles that were scrambled an odd number of times.
    if (topic_ == Topic::Order || topic_ == Topic::Forced)
        hasFailed_ = presses_[tile] == 0 || std::ranges::count(scramble_, tile) % 2 == 0;
}

bool isQuietestSquare(int side, int largest) {
    const int own = nullityAt(Rules(), {side, side});
    for (int other = 1; other <= largest; ++other)
        if (nullityAt(Rules(), {other, other}) > own)
            return false;
    return side <= largest;
}

} // namespace lightsout
