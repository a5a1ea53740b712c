// The threaded search, without Qt Test, whose own threads ThreadSanitizer cannot follow.

#include "core/solver/solver.h"

#include <cstdio>
#include <thread>

using namespace lightsout;

int main() {
    const Rules rules =
        *Rules::make({.size = {30, 30}, .pattern = plusPattern(), .wrap = {true, true}});
    Solver solver(rules);
    const auto whole = solver.solve(rules.allOn());

    std::stop_source stop;
    const std::jthread stopper([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        stop.request_stop();
    });
    const Rules hard = *Rules::make({.size = {61, 61}});
    const auto cut = Solver(hard).solve(
        hard.allOn(), {.stop = stop.get_token(), .report = [](const SearchProgress&) {}});

    const bool passed = solver.nullity() >= 23 && whole->shortest &&
                        rules.afterPresses(rules.blank(), whole->presses) == rules.allOn() &&
                        !cut->shortest &&
                        hard.afterPresses(hard.blank(), cut->presses) == hard.allOn();
    std::puts(passed ? "passed" : "failed");
    return passed ? 0 : 1;
}
