#pragma once

#include "core/board/board.h"

#include <stop_token>

namespace lightsout {

/// A linear system with its elimination done, ready for any right-hand side.
class Factorization {
public:
    virtual ~Factorization() = default;
    virtual std::optional<Board> solve(const Board& change) const = 0;

    /// What a chase leaves over. It is blank, or else `change` minus it can be solved.
    virtual Board leftover(const Board& change) const = 0;

    /// Every solution for zero is, in exactly one way, a sum of the kernel vectors with vector i
    /// taken 0 to orders[i] - 1 times.
    virtual std::vector<int> kernelOrders() const = 0;
    virtual Board kernelVector(int index) const = 0;
    virtual std::vector<Board> kernelVectors(int count, const std::stop_token& stop) const;
    /// The sum of kernel vector i taken times[i] times. Overrides cost only as much as one vector.
    virtual Board kernelSum(const std::vector<int>& times, int modulus) const;
    /// The unknowns that are in no equation. Each is a kernel vector by itself, and those vectors
    /// come last, in this order.
    virtual std::vector<int> idleUnknowns() const { return {}; }
};

} // namespace lightsout
