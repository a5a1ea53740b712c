#pragma once

#include <exception>
#include <stop_token>

namespace lightsout {

/// Unwinds work that has no partial result to give. Whoever passed the stop token catches it.
struct Cancelled : std::exception {};

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace lightsout
