#pragma once

#include "core/solver/distance_map.h"
#include "core/solver/solver.h"

namespace lightsout {

/// Deals ordered play backwards from its goal, since a random board often has no way there.
/// Where the board is small enough to map, it takes any position at just the right distance.
/// Otherwise it presses distinct tiles, until those are a shortest solution even in free play.
class BackwardDealer {
public:
    struct Dealt {
        Board start;
        Solution solution;
    };

    BackwardDealer(Solver& solver, Board target, std::stop_token stop = {});
    const Board& target() const { return target_; }
    Result<Dealt> withPar(int par, Random& random);
    /// Deals at `par`, or else at the nearest par below it, or else at the nearest above.
    Result<Dealt> nearPar(int par, Random& random);
    /// The lesser of `par` and the longest that any board needs, as far as that is known.
    int reachableUpTo(int par);

private:
    std::optional<Dealt> walkBack(int par, Random& random);

    Solver& solver_;
    Board target_;
    std::stop_token stop_;
    OrderedPlay play_;
    std::optional<DistanceMap> map_;
};

} // namespace lightsout
