#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace lightsout {

/// SplitMix64 with our own mapping to ranges, because the standard distributions differ between
/// libraries and a seed must mean the same everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    int below(std::size_t bound) { return static_cast<int>(next() % bound); }
    int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t count = items.size(); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    std::uint64_t state_;
};

} // namespace lightsout
