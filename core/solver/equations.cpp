#include "core/solver/equations.h"

#include <numeric>

namespace lightsout {
namespace {

SparseMatrix reachOfEachPress(const Rules& rules) {
    SparseMatrix matrix;
    std::vector<int> reached;
    for (int position = 0; position < rules.area(); ++position) {
        rules.reach(position, reached);
        for (const int tile : reached)
            matrix.add(tile, rules.amount(position, tile));
        matrix.endRow();
    }
    return matrix;
}

/// Under the line pattern a tile changes by the presses in its row, plus those in its column, less
/// its own, which were counted twice. With a helper for each row and column total, an equation has
/// three terms instead of hundreds.
Equations lineEquations(const Rules& rules) {
    const Size size = rules.grid();
    const int helpers = size.height + size.width;
    Equations equations{size, rules.colors(), {}, {}, rules.pressableTiles()};
    SparseMatrix& terms = equations.byEquation;
    for (int position = 0; position < size.area(); ++position) {
        if (rules.isTile(position)) {
            if (rules.canPress(position))
                terms.add(position, -1);
            terms.add(size.area() + size.rowOf(position));
            terms.add(size.area() + size.height + size.columnOf(position));
        }
        terms.endRow();
    }
    const SparseMatrix tilesOfHelper = terms.transposed(size.area() + helpers);
    for (int helper = size.area(); helper < size.area() + helpers; ++helper) {
        for (const auto tile : tilesOfHelper[helper])
            if (rules.canPress(tile.index))
                terms.add(tile.index);
        terms.add(helper, -1);
        terms.endRow();
        equations.unknowns.push_back(helper);
    }
    equations.byUnknown = terms.transposed(size.area() + helpers);
    return equations;
}

Equations equationsByReach(const Rules& rules) {
    SparseMatrix byPress = reachOfEachPress(rules);
    SparseMatrix byTile = byPress.transposed(rules.area());
    return {rules.size(), rules.colors(), std::move(byTile), std::move(byPress),
            rules.pressableTiles()};
}

} // namespace

SparseMatrix SparseMatrix::transposed(int columnCount) const {
    SparseMatrix result;
    result.starts_.assign(columnCount + 1, 0);
    for (const Term term : terms_)
        ++result.starts_[term.index + 1];
    std::partial_sum(result.starts_.begin(), result.starts_.end(), result.starts_.begin());
    result.terms_.resize(terms_.size());
    std::vector<int> next = result.starts_;
    for (int row = 0; row < rowCount(); ++row)
        for (const Term term : (*this)[row])
            result.terms_[next[term.index]++] = {row, term.sign};
    return result;
}

Equations pressEquations(const Rules& rules) {
    return match(
        rules.pattern(), [&](const Stencil&) { return equationsByReach(rules); },
        [&](Lines) { return lineEquations(rules); },
        [&](const Links&) { return equationsByReach(rules); });
}

Equations weightEquations(const Rules& rules) {
    Equations equations = pressEquations(rules);
    if (!rules.isSymmetric()) {
        std::swap(equations.byEquation, equations.byUnknown);
        // Every tile has a weight, whether or not it can be pressed. Helpers stay.
        std::erase_if(equations.unknowns, [&](int unknown) { return unknown < rules.area(); });
        const std::vector<int> tiles = rules.tiles();
        equations.unknowns.insert(equations.unknowns.begin(), tiles.begin(), tiles.end());
    }
    return equations;
}

} // namespace lightsout
