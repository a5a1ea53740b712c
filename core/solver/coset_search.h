#pragma once

// The shortest of the solutions `presses + (a quiet pattern)`.
//
// The pivot columns of an echelon form are an information set: the presses there decide the rest.
// With m disjoint sets, a solution of fewer than m(w + 1) presses has at most w in one of them. So
// trying up to w presses in each set either finds a shorter solution or proves that there is none,
// however many solutions there are. Where that costs more than trying all solutions, we try all.

#include "core/algebra/echelon.h"
#include "core/algebra/random.h"
#include "core/solver/budget.h"

namespace lightsout {

template <class Row>
class CosetSearch {
public:
    CosetSearch(std::vector<Row> quietPatterns, const std::stop_token& stop);

    /// Shortens `presses` as far as the budget allows. True if they are then proven shortest.
    bool minimize(Row& presses, Budget& budget);
    /// Tries random information sets for about this much work. It proves nothing.
    void improve(Row& presses, Budget& budget, double work, Random& random) const;

    const Echelon<Row>& basis() const { return basis_; }
    double visitWork() const;

private:
    int tiles() const { return basis_.rows.front().size(); }
    bool usesTransform() const;
    double exhaustiveWork() const;
    double eliminationWork() const;
    double walkWork(int allowance) const;
    double boundWork(int length) const;
    bool searchAll(Row& presses, Budget& budget) const;
    bool searchSet(const Echelon<Row>& set, int allowance, Row& presses, Budget& budget) const;
    bool proveByBound(Row& presses, Budget& budget, int greatestAllowance) const;
    void findDisjointSets(const std::stop_token& stop);

    Echelon<Row> basis_;
    std::vector<Echelon<Row>> disjointSets_; // found when first needed
};

} // namespace lightsout
