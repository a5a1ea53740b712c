#pragma once

#include "core/board/rules.h"

namespace lightsout {

/// Lists of terms, stored end to end.
class SparseMatrix {
public:
    struct Term {
        int index : 28;
        int sign : 4; // the factor: 1 or -1, unless links give other amounts
    };

    void add(int index, int sign = 1) { terms_.push_back({index, sign}); }
    void endRow() { starts_.push_back(static_cast<int>(terms_.size())); }

    int rowCount() const { return static_cast<int>(starts_.size()) - 1; }
    std::span<const Term> operator[](int row) const {
        return {terms_.data() + starts_[row], terms_.data() + starts_[row + 1]};
    }
    SparseMatrix transposed(int columnCount) const;

private:
    std::vector<int> starts_{0};
    std::vector<Term> terms_;
};

/// Rules as linear equations. The first equations and the first unknowns each stand for a position
/// on the board; any beyond those are helpers. A helper's equation is a sum of positions less the
/// helper itself, and equals zero.
struct Equations {
    Size size;
    int modulus = 2;
    SparseMatrix byEquation;
    SparseMatrix byUnknown;
    std::vector<int> unknowns; // the unknowns that exist: holes and fixed tiles have none
};

/// An unknown for each press and an equation for each tile. Solving for zero gives quiet patterns.
Equations pressEquations(const Rules& rules);
/// An unknown for each tile and an equation for each press. Solving for zero gives invariants.
Equations weightEquations(const Rules& rules);

} // namespace lightsout
