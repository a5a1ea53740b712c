#pragma once

#include "core/algebra/echelon.h"

#include <algorithm>

namespace lightsout {

/// Visits each vector `start + (a combination of the echelon's rows)` whose entries in the pivot
/// columns add up to at most an allowance. The visitor returns false to end the walk.
template <class Row, class Visitor>
class CosetWalk {
public:
    CosetWalk(const Echelon<Row>& echelon, Visitor& visit)
        : echelon_(echelon), visit_(visit), stack_(echelon.depth() + 1),
          unitPivots_(
              std::ranges::all_of(echelon.pivots, [](Pivot pivot) { return pivot.value == 1; })) {}

    /// Walks the coset; false if the visitor ends it. The echelon must be cleared above its pivots.
    bool run(const Row& start, int allowance) {
        stack_.front() = start;
        echelon_.reduce(stack_.front());
        return descend(0, 0, allowance);
    }

private:
    // Later rows are zero in a pivot's column, so its entry is final once its level is passed.
    // The loop takes the least entry at each level, and recursion takes each greater one.
    bool descend(int depth, int level, int allowance) {
        Row& vector = stack_[depth];
        for (; level < echelon_.depth() && (!unitPivots_ || allowance != 0); ++level) {
            const Pivot pivot = echelon_.pivots[level];
            if (!unitPivots_) {
                echelon_.reduceAt(level, vector);
                allowance -= vector[pivot.column];
                if (allowance < 0)
                    return true;
            }
            for (int times = 1;
                 times * pivot.value < vector.modulus() && times * pivot.value <= allowance;
                 ++times) {
                stack_[depth + 1] = vector;
                stack_[depth + 1].add(echelon_.rows[level], times);
                if (!descend(depth + 1, level + 1, allowance - times * pivot.value))
                    return false;
            }
        }
        return visit_(vector);
    }

    const Echelon<Row>& echelon_;
    Visitor& visit_;
    std::vector<Row> stack_;
    bool unitPivots_;
};

template <class Row, class Visitor>
bool walkCoset(const Echelon<Row>& echelon, const Row& start, int allowance, Visitor visit) {
    return CosetWalk<Row, Visitor>(echelon, visit).run(start, allowance);
}

} // namespace lightsout
