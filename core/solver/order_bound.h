#pragma once

// What can be said about ordered play without a search.
//
// The tiles that a sequence presses an odd number of times are a solution in free play, so the
// sequence is at least as long, by an even number. Its last press must be one that is allowed. And
// where presses flip their own tile and flip each other mutually, the presses on lit tiles less
// those on unlit ones come to the same modulo 4, in whatever order and with whatever repeats: to
// swap two presses that flip each other changes that balance by 0 or 4, and a press made twice
// adds 1 and takes 1. Toggle allows only a balance of 0 or 1, which is why it solves so few boards.

#include "core/solver/ordered_play.h"
#include "core/solver/solver.h"

namespace lightsout {

struct OrderBound {
    std::optional<int> least{}; // the fewest presses; nullopt if there is provably no way
    /// The most promising solutions of free play, with a bit for each press.
    std::vector<OrderedPlay::Bits> solutions{};
};

/// Bounds the length of a sequence from `start`, which must differ from the target.
OrderBound boundOrder(Solver& solver, const OrderedPlay& play, OrderedPlay::Position start,
                      const Board& target);

} // namespace lightsout
