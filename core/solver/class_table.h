#pragma once

#include "core/solver/all_cores.h"
#include "core/solver/walsh_blocks.h"

namespace lightsout {

/// One way to press a class: bit i of its number takes pattern i, and its weight is its presses.
struct ClassEntry {
    std::uint64_t number : 48;
    std::uint64_t weight : 16;
};

/// A range of weights, with both ends included.
struct Weights {
    int first = 0;
    int last = 0;
};

/// Every way to press one class of tiles. Only the light end is kept, and whatever is asked for
/// beyond it is worked out again, so that a hard board costs time and not memory.
class ClassTable {
public:
    /// The patterns and the start are cut down to the class. Throws Cancelled if the budget ends.
    ClassTable(const std::vector<BitRow>& patterns, const BitRow& start, std::size_t mostKept,
               Budget& budget);

    static double work(int rank, int tiles);
    int tiles() const { return tiles_; }
    /// A weight that no entry is lighter than.
    int lightest() const { return lightest_; }
    /// The number of entries with these weights: exact in the light end, and estimated beyond it.
    double count(Weights weights) const;

    Turns turnsFor(Weights weights) const;
    /// One turn's entries with these weights. The result may lie in `room`.
    std::span<const ClassEntry> read(Weights weights, std::uint64_t turn,
                                     std::vector<ClassEntry>& room) const;

private:
    void keepLightEnd(std::size_t mostKept, Budget& budget);
    std::span<const ClassEntry> kept(Weights weights) const;
    Turns transformTurns() const;
    void transform(Weights weights, std::uint64_t turn, std::vector<ClassEntry>& found) const;

    int rank_;
    int tiles_;
    std::vector<walsh::Group> groups_;
    std::vector<double> lighterThan_; // how many entries, for each weight and one more
    int lightest_ = 0;
    int heaviestKept_ = 0;
    std::vector<ClassEntry> kept_; // the light end, sorted by weight
};

} // namespace lightsout
