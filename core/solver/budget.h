#pragma once

#include <chrono>
#include <functional>
#include <limits>
#include <optional>
#include <stop_token>

namespace lightsout {

struct SearchProgress {
    int length = 0;              // the best so far
    std::optional<double> share; // of the proof, when one is under way
};

/// When a search must give its best so far. Work is counted in units of roughly a nanosecond, but
/// from the input alone, so a search that only work limits ends alike on every machine.
struct SearchLimits {
    std::stop_token stop{};
    std::optional<std::chrono::duration<double>> time{};
    double work = std::numeric_limits<double>::infinity();
    /// Use all of the limit to find shorter solutions, even when no proof is in reach.
    bool persist = false;
    std::function<void(const SearchProgress&)> report{};
};

/// What is left of the limits during one search.
class Budget {
public:
    explicit Budget(const SearchLimits& limits) : limits_(limits) {}

    /// False once the search must end.
    bool spend(double work) {
        spent_ += work;
        if (spent_ >= nextLook_)
            lookAround();
        return !exhausted();
    }

    bool exhausted() const { return ended_ || spent_ > limits_.work; }
    bool mayAfford(double work) const;
    double spent() const { return spent_; }
    const std::stop_token& stop() const { return limits_.stop; }

    void noteLength(int length) { length_ = length; }
    void noteSaving(int presses) { length_ -= presses; }
    /// Progress is reported as a share of this much further work; of none, if it is zero.
    void beginProof(double work);

private:
    using Clock = std::chrono::steady_clock;
    void lookAround();

    const SearchLimits& limits_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point lastReport_ = start_;
    double spent_ = 0;
    double nextLook_ = 0;
    double proofStart_ = 0;
    double proofWork_ = 0;
    int length_ = 0;
    bool ended_ = false;
};

} // namespace lightsout
