#pragma once

// The game's sounds, made from sine waves.

#include <cstdint>
#include <vector>

namespace lightsout {

struct Note {
    double hertz = 0;
    double start = 0; // in seconds, as is the length
    double length = 0;
    bool operator==(const Note&) const = default;
};
using Tune = std::vector<Note>;

Tune pressTune();
Tune takeBackTune();
/// It climbs a note higher for each act of the light show.
Tune winTune(int acts);

constexpr int samplesPerSecond = 48'000;
std::vector<std::int16_t> samplesOf(const Tune& tune);

} // namespace lightsout
