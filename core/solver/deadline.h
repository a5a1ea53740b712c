#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <thread>

namespace lightsout {

/// Turns a time limit into a stop, so that it also ends work that keeps no Budget.
class Deadline {
public:
    Deadline(const std::stop_token& stop, std::optional<std::chrono::duration<double>> time);

    /// Stops when the given stop does, or when the time is up.
    std::stop_token stop() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::stop_callback<std::function<void()>> relay_;
    std::jthread timer_;
};

} // namespace lightsout
