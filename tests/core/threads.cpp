// The threaded searches, without Qt Test, whose own threads ThreadSanitizer cannot follow.

#include "core/solver/deadline.h"
#include "core/solver/solver.h"

#include <cstdio>
#include <thread>

using namespace lightsout;

namespace {

bool lightsAll(const Rules& rules, const Solution& solution) {
    return rules.afterPresses(rules.blank(), solution.presses) == rules.allOn();
}

bool proves(const RuleSpec& spec, const SearchLimits& limits = {}) {
    const Rules rules = *Rules::make(spec);
    const auto solution = Solver(rules).solve(rules.allOn(), limits);
    return solution->shortest && lightsAll(rules, *solution);
}

bool stopsWithASolution(const RuleSpec& spec) {
    std::stop_source stop;
    const std::jthread stopper([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        stop.request_stop();
    });
    const Rules rules = *Rules::make(spec);
    return lightsAll(rules,
                     *Solver(rules).solve(rules.allOn(), {.stop = stop.get_token(),
                                                          .report = [](const SearchProgress&) {}}));
}

/// Each round ends a deadline just as its stop arrives, where a missed wake-up would hang.
bool deadlinesEnd() {
    for (int round = 0; round < 200; ++round) {
        std::stop_source stop;
        const Deadline distant(stop.get_token(), std::chrono::hours(1));
        const Deadline soon(stop.get_token(), std::chrono::microseconds(100));
        while (!soon.stop().stop_requested())
            std::this_thread::yield();
        if (distant.stop().stop_requested())
            return false;
        const std::jthread stopper([&] { stop.request_stop(); });
        while (!distant.stop().stop_requested())
            std::this_thread::yield();
    }
    return true;
}

} // namespace

int main() {
    const RuleSpec torus{.size = {30, 30}, .wrap = {true, true}};
    const bool passed =
        deadlinesEnd() && proves(torus, {.forSeeds = true}) && proves({.size = {61, 61}}) &&
        proves({.size = {17, 17}, .pattern = Lines()}) && stopsWithASolution({.size = {79, 79}}) &&
        stopsWithASolution({.size = {63, 63}, .wrap = {true, true}});
    std::puts(passed ? "passed" : "failed");
    return passed ? 0 : 1;
}
