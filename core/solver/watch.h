#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>

namespace lightsout {

/// A stop that comes once a condition holds. A thread asks every few milliseconds.
///
/// This takes the place of std::stop_callback and of waiting with a stop token. With GCC 12 on
/// Windows either can miss its wake-up, and sleep for ever (GCC bug 106183).
class Watch {
public:
    explicit Watch(std::function<bool()> isDue);
    ~Watch();
    std::stop_token stop() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::mutex mutex_;
    std::condition_variable wake_;
    bool closing_ = false;
    std::jthread thread_;
};

} // namespace lightsout
