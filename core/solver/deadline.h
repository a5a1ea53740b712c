#pragma once

#include "core/solver/watch.h"

#include <chrono>
#include <optional>

namespace lightsout {

/// Turns a time limit into a stop, so that it also ends work that keeps no Budget.
class Deadline {
public:
    Deadline(const std::stop_token& stop, std::optional<std::chrono::duration<double>> time);

    /// A token that stops when the given one does, or when the time is up.
    std::stop_token stop() const { return watch_ ? watch_->stop() : given_; }

private:
    std::stop_token given_;
    std::optional<Watch> watch_;
};

} // namespace lightsout
