#include "core/algebra/echelon.h"

#include "core/algebra/cancellation.h"

#include <numeric>

namespace lightsout {
namespace {

template <class Row>
class Elimination {
public:
    Elimination(std::vector<Row> rows, const EliminationOptions& options)
        : rows_(std::move(rows)), options_(options),
          modulus_(rows_.empty() ? 2 : rows_.front().modulus()) {}

    bool hasRowsLeft() const { return top() < height(); }

    void clear(int column) {
        column_ = column;
        const int best = bestPivotRow();
        if (best < 0)
            return;
        throwIfStopped(options_.stop);
        makePivot(best);
        for (int row = top() + 1; row < height(); ++row) {
            subtractPivotRow(row);
            while (entry(row) != 0) { // a remainder, which makes a smaller pivot
                makePivot(row);
                subtractPivotRow(row);
            }
        }
        if (options_.clearAbove)
            for (int row = 0; row < top(); ++row)
                subtractPivotRow(row);
        keepVanishingMultiple();
        pivots_.push_back({column, entry(top())});
    }

    Echelon<Row> finish() {
        std::vector<Row> rest;
        for (int row = top(); row < height(); ++row)
            if (rows_[row].sum() != 0)
                rest.push_back(std::move(rows_[row]));
        rows_.resize(top());
        return {std::move(rows_), std::move(pivots_), std::move(rest)};
    }

private:
    using Kind = RowOperation::Kind;

    int top() const { return static_cast<int>(pivots_.size()); }
    int height() const { return static_cast<int>(rows_.size()); }
    int entry(int row) const { return rows_[row][column_]; }

    int bestPivotRow() const {
        int best = -1;
        int smallest = modulus_;
        for (int row = top(); row < height() && smallest > 1; ++row) {
            if (entry(row) != 0 && std::gcd(entry(row), modulus_) < smallest) {
                smallest = std::gcd(entry(row), modulus_);
                best = row;
            }
        }
        return best;
    }

    /// Moves a row to the top, and scales it by a unit so that its entry divides the modulus.
    void makePivot(int row) {
        if (row != top())
            perform(Kind::Swap, top(), row, 1);
        const int divisor = std::gcd(entry(top()), modulus_);
        int unit = 1;
        while (std::gcd(unit, modulus_) != 1 || entry(top()) * unit % modulus_ != divisor)
            ++unit;
        if (unit != 1)
            perform(Kind::Scale, top(), top(), unit);
    }

    void subtractPivotRow(int row) {
        if (entry(row) >= entry(top()))
            perform(Kind::Add, row, top(), modulus_ - entry(row) / entry(top()));
    }

    void keepVanishingMultiple() {
        if (entry(top()) == 1)
            return;
        Row multiple = rows_[top()];
        multiple.scale(modulus_ / entry(top()));
        if (multiple.sum() != 0)
            rows_.push_back(std::move(multiple));
    }

    void perform(Kind kind, int row, int other, int factor) {
        const RowOperation operation{kind, column_, row, other, factor};
        apply(operation, rows_);
        if (options_.watch)
            options_.watch(operation);
    }

    std::vector<Row> rows_;
    std::vector<Pivot> pivots_;
    const EliminationOptions& options_;
    int modulus_;
    int column_ = 0;
};

} // namespace

template <class Row>
Echelon<Row> eliminate(std::vector<Row> rows, std::span<const int> columns,
                       const EliminationOptions& options) {
    Elimination<Row> elimination(std::move(rows), options);
    for (const int column : columns) {
        if (!elimination.hasRowsLeft())
            break;
        elimination.clear(column);
    }
    return elimination.finish();
}

template Echelon<BitRow> eliminate(std::vector<BitRow>, std::span<const int>,
                                   const EliminationOptions&);
template Echelon<ModRow> eliminate(std::vector<ModRow>, std::span<const int>,
                                   const EliminationOptions&);

std::vector<int> sequence(int count, int first) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), first);
    return numbers;
}

} // namespace lightsout
