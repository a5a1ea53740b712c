#pragma once

// How far every position of ordered play is from the goal, by breadth-first search backwards.
//
// A position is numbered by the independent presses that make it from the goal, and its turn. Then
// a press changes every number by the same XOR, and whether it is allowed is a parity of the
// number's bits. So a set of positions is a bit set, and one word takes a step for 64 of them.

#include "core/algebra/random.h"
#include "core/solver/ordered_play.h"

#include <stop_token>

namespace lightsout {

class DistanceMap {
public:
    using Position = OrderedPlay::Position;

    /// The highest rank of rules that can be mapped. A rank is never more than the tiles.
    static constexpr int highestRank = 25;

    DistanceMap(OrderedPlay play, const Board& target);

    // wayFrom() and randomAt() search as far as they need, and throw Cancelled at a stop.

    /// The tiles of a shortest way. Nullopt if there is none.
    std::optional<std::vector<int>> wayFrom(Position start, const std::stop_token& stop);
    /// A random position at the first turn, exactly this far from the goal. Nullopt if none is.
    std::optional<Position> randomAt(int distance, Random& random, const std::stop_token& stop);

    int depth() const { return static_cast<int>(layers_.size()) - 1; }

private:
    using Bits = OrderedPlay::Bits;
    using Number = std::uint32_t;

    struct Layer {
        std::vector<Number> indices; // the indices of the words, in rising order
        std::vector<Bits> words;
        bool holds(Number number) const;
    };
    struct Stride {
        Number change;
        Number test;  // the bits of a word's index whose parity turns `allowed` over
        Bits allowed; // the positions in word 0 that allow the press
    };
    /// A sum of independent presses, which alone among the later ones has its lowest tile.
    struct Pivot {
        Bits flips;
        Number presses;
    };

    std::pair<Bits, Number> reduce(Bits flips) const;
    std::optional<Number> numberOf(Position position) const;
    Position positionOf(Number number) const;
    Stride strideOf(const OrderedPlay::Press& press) const;
    bool addLayer(const std::stop_token& stop);
    std::vector<Number> wordsNear(const Layer& layer) const;

    OrderedPlay play_;
    Bits goal_;
    std::vector<Bits> independent_;
    std::vector<Pivot> pivots_;
    int turnBit_ = 0;
    std::vector<Stride> strides_;
    std::vector<Layer> layers_;
    std::vector<Bits> seen_;
    std::vector<Bits> next_;
};

} // namespace lightsout
