#include "core/solver/deadline.h"

#include <condition_variable>
#include <mutex>

namespace lightsout {
namespace {

constexpr std::chrono::years longestWait(100); // much more would overflow the clock

} // namespace

Deadline::Deadline(const std::stop_token& stop, std::optional<std::chrono::duration<double>> time)
    : relay_(stop, [this] { source_.request_stop(); }) {
    if (!time || *time > longestWait)
        return;
    if (time->count() <= 0) {
        source_.request_stop();
        return;
    }
    timer_ = std::jthread([this, wait = *time](const std::stop_token& quit) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, quit, wait, [] { return false; });
        source_.request_stop();
    });
}

} // namespace lightsout
