#include "core/solver/deadline.h"

namespace lightsout {

Deadline::Deadline(const std::stop_token& stop, std::optional<std::chrono::duration<double>> time)
    : given_(stop) {
    using Clock = std::chrono::steady_clock;
    if (time) {
        watch_.emplace([stop, time = *time, start = Clock::now()] {
            return stop.stop_requested() || Clock::now() - start >= time;
        });
    }
}

} // namespace lightsout
