#include "core/solver/watch.h"

namespace lightsout {
namespace {

constexpr std::chrono::milliseconds interval(4);

} // namespace

Watch::Watch(std::function<bool()> isDue) {
    if (isDue()) {
        source_.request_stop();
        return;
    }
    thread_ = std::jthread([this, isDue = std::move(isDue)] {
        std::unique_lock lock(mutex_);
        while (!isDue()) {
            if (wake_.wait_for(lock, interval, [this] { return closing_; }))
                return;
        }
        source_.request_stop();
    });
}

Watch::~Watch() {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
    wake_.notify_one();
}

} // namespace lightsout
