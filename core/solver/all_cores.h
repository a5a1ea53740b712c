#pragma once

#include "core/solver/budget.h"

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <thread>
#include <vector>

namespace lightsout {

/// Work that comes in numbered turns, which do not depend on each other.
struct Turns {
    std::uint64_t count = 0;
    double workEach = 0;

    double work() const { return static_cast<double>(count) * workEach; }
};

/// Hands out the turns in order until the budget ends, and is true if it handed out all.
/// Each thread has its own copy of `state` for `take(turn, state)`. Before and after each turn,
/// `merge(state)` runs on one thread at a time, and only it may use the budget.
template <class State, class Take, class Merge>
bool onAllCores(Turns turns, Budget& budget, const State& state, const Take& take,
                const Merge& merge) {
    constexpr std::uint64_t turnsWorthAThread = 4;
    std::mutex mutex;
    std::uint64_t next = 0;
    const auto work = [&] {
        for (State own = state;;) {
            std::unique_lock lock(mutex);
            merge(own);
            if (next == turns.count || !budget.spend(turns.workEach))
                return;
            const std::uint64_t turn = next++;
            lock.unlock();
            take(turn, own);
        }
    };
    {
        std::vector<std::jthread> helpers;
        const auto threads = std::min<std::uint64_t>(std::thread::hardware_concurrency(),
                                                     turns.count / turnsWorthAThread);
        for (std::uint64_t count = 1; count < threads; ++count)
            helpers.emplace_back(work);
        work();
    }
    return next == turns.count;
}

} // namespace lightsout
