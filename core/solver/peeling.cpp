#include "core/solver/peeling.h"

#include <algorithm>
#include <numeric>

namespace lightsout {
namespace {

class Peeler {
public:
    explicit Peeler(const Equations& equations)
        : equations_(equations), open_(equations.byEquation.rowCount()),
          known_(equations.byUnknown.rowCount()) {
        for (int equation = equations.byEquation.rowCount() - 1; equation >= 0; --equation) {
            open_[equation] = static_cast<int>(equations.byEquation[equation].size());
            enqueue(equation);
        }
    }

    Peeling run() {
        for (int equation = nextEquation(); equation >= 0; equation = nextEquation()) {
            const SparseMatrix::Term unknown = busiestUnknown(equation);
            if (open_[equation] == 1 && std::gcd(int{unknown.sign}, equations_.modulus) == 1) {
                peeling_.steps.push_back({equation, unknown});
                settle(unknown.index, equation);
            } else {
                peeling_.seeds.push_back(unknown.index);
                settle(unknown.index, -1);
            }
        }
        for (const int unknown : equations_.unknowns)
            if (!known_[unknown]) // the unknown is in no equation
                peeling_.seeds.push_back(unknown);
        return std::move(peeling_);
    }

private:
    void enqueue(int equation) {
        const std::size_t count = open_[equation];
        if (count == 0)
            return;
        if (waiting_.size() <= count)
            waiting_.resize(count + 1);
        waiting_[count].push_back(equation);
        fewest_ = std::min(fewest_, count);
    }

    /// An equation with the fewest open unknowns, or -1. Outdated entries are dropped on the way.
    int nextEquation() {
        for (; fewest_ < waiting_.size(); ++fewest_) {
            for (std::vector<int>& stack = waiting_[fewest_]; !stack.empty();) {
                const int equation = stack.back();
                stack.pop_back();
                if (open_[equation] == static_cast<int>(fewest_))
                    return equation;
            }
        }
        return -1;
    }

    SparseMatrix::Term busiestUnknown(int equation) const {
        return std::ranges::max(
            equations_.byEquation[equation], {}, [this](SparseMatrix::Term term) {
                return known_[term.index] ? 0 : equations_.byUnknown[term.index].size();
            });
    }

    void settle(int unknown, int usedEquation) {
        known_[unknown] = true;
        for (const auto term : equations_.byUnknown[unknown]) {
            if (--open_[term.index] > 0)
                enqueue(term.index);
            else if (term.index != usedEquation)
                peeling_.leftover.push_back(term.index);
        }
    }

    const Equations& equations_;
    std::vector<int> open_; // unknowns left in each equation
    std::vector<char> known_;
    std::vector<std::vector<int>> waiting_; // equations, by how many unknowns they have left
    std::size_t fewest_ = 1;
    Peeling peeling_;
};

} // namespace

Peeling peel(const Equations& equations) {
    return Peeler(equations).run();
}

Peeling peelNothing(const Equations& equations) {
    Peeling peeling{equations.unknowns, {}, {}};
    for (int equation = 0; equation < equations.byEquation.rowCount(); ++equation)
        if (!equations.byEquation[equation].empty())
            peeling.leftover.push_back(equation);
    return peeling;
}

} // namespace lightsout
