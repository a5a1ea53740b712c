#pragma once

// Gaussian elimination modulo any K, prime or not.
//
// Modulo 4, 6, 8, 9 or 10 a pivot may have no inverse. Two additions keep elimination exact, and
// give the Howell form. Euclid's algorithm on rows makes each pivot a divisor p of K that divides
// its whole column. And K/p times the pivot row, which is zero at the pivot but perhaps not
// beyond, joins the rows that are left. Then every combination of the original rows is, in exactly
// one way, a sum of pivot rows each taken 0 to K/p - 1 times. Over a field neither addition ever
// acts, and this is the elimination of the textbooks.

#include "core/algebra/rows.h"

#include <functional>
#include <stop_token>

namespace lightsout {

struct Pivot {
    int column = 0;
    int value = 1; // divides the modulus
};

struct RowOperation {
    enum class Kind { Swap, Scale, Add };
    Kind kind = Kind::Add;
    int column = 0; // the column that is being cleared
    int row = 0;
    int other = 0; // the row that is swapped with `row`, or added to it
    int factor = 1;
};

struct EliminationOptions {
    bool clearAbove = false;
    std::stop_token stop{};
    std::function<void(const RowOperation&)> watch{};
};

template <class Row>
struct Echelon {
    std::vector<Row> rows; // one for each pivot
    std::vector<Pivot> pivots;
    std::vector<Row> rest; // the other rows, which are zero in every cleared column

    /// Adds the multiple of one pivot row that makes `vector` least in that pivot's column.
    void reduceAt(int level, Row& vector) const {
        if (const int times = vector[pivots[level].column] / pivots[level].value; times != 0)
            vector.add(rows[level], vector.modulus() - times);
    }

    void reduce(Row& vector) const {
        for (int level = 0; level < depth(); ++level)
            reduceAt(level, vector);
    }

    int depth() const { return static_cast<int>(pivots.size()); }
    /// How many distinct multiples of a pivot row count.
    int order(int level) const { return rows[level].modulus() / pivots[level].value; }
};

/// Eliminates the given columns from the rows, in the given order.
template <class Row>
Echelon<Row> eliminate(std::vector<Row> rows, std::span<const int> columns,
                       const EliminationOptions& options = {});

template <class Row>
void apply(const RowOperation& operation, std::vector<Row>& rows) {
    switch (operation.kind) {
    case RowOperation::Kind::Swap:
        return std::swap(rows[operation.row], rows[operation.other]);
    case RowOperation::Kind::Scale:
        return rows[operation.row].scale(operation.factor);
    case RowOperation::Kind::Add:
        return rows[operation.row].add(rows[operation.other], operation.factor);
    }
}

/// The `count` consecutive numbers that begin at `first`.
std::vector<int> sequence(int count, int first = 0);

} // namespace lightsout
