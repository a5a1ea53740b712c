#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <limits>
#include <optional>
#include <stop_token>
#include <utility>

namespace lightsout {

struct SearchProgress {
    int length = 0;              // the best so far
    std::optional<double> share; // of the proof, when one is under way
    int bound = 0;               // no solution is shorter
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
    /// Keep to the searches of the first release, since seeds rest on what those find and count.
    bool forSeeds = false;

    /// For one of so many searches whose best answer counts. None knows a bound for them all.
    SearchLimits sharedAmong(int searches) const;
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

    bool exhausted() const { return ended_ || spent_ > mostWork(); }
    bool mayAfford(double work) const;
    double spent() const { return spent_; }
    const std::stop_token& stop() const { return limits_.stop; }
    bool isForSeeds() const { return limits_.forSeeds; }

    /// Runs a search that may spend no more than this, whatever else is left.
    template <class Search>
    bool within(double work, const Search& search) {
        const double outer = std::exchange(cap_, std::min(cap_, spent_ + work));
        const bool result = search();
        cap_ = outer;
        return result;
    }

    void noteLength(int length) { length_ = length; }
    void noteSaving(int presses) { length_ -= presses; }
    /// Progress is reported as a share of this much further work; of none, if it is zero.
    void beginProof(double work);
    /// The proof that is under way now seems to need this much further work.
    void reviseProof(double work) { proofWork_ = spent_ - proofStart_ + work; }
    /// Every solution has so many presses outside the region that is searched next.
    void noteSettled(int presses) {
        settled_ = presses;
        noteBound(0);
    }
    /// And so many within it.
    void noteBound(int presses) { bound_ = std::max(bound_, settled_ + presses); }
    int bound() const { return bound_; }

private:
    using Clock = std::chrono::steady_clock;
    void lookAround();
    double mostWork() const { return std::min(limits_.work, cap_); }

    const SearchLimits& limits_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point lastReport_ = start_;
    double spent_ = 0;
    double cap_ = std::numeric_limits<double>::infinity();
    double nextLook_ = 0;
    double proofStart_ = 0;
    double proofWork_ = 0;
    int length_ = 0;
    int settled_ = 0;
    int bound_ = 0;
    bool ended_ = false;
};

} // namespace lightsout
