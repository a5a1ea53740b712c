#include "core/solver/trace.h"

#include <algorithm>

namespace lightsout {

EliminationTrace::EliminationTrace(Rules rules, const Board& change)
    : rules_(std::move(rules)), presses_(rules_.pressableTiles()) {
    const int columns = static_cast<int>(presses_.size());
    for (int index = 0; const int tile : rules_.tiles()) {
        first_.sums.emplace_back(rules_.tileCount(), rules_.colors()).set(index++, 1);
        ModRow& row = first_.rows.emplace_back(columns + 1, rules_.colors());
        for (int column = 0; column < columns; ++column)
            if (std::ranges::binary_search(rules_.reach(presses_[column]), tile))
                row.set(column, modulo(rules_.amount(presses_[column], tile), rules_.colors()));
        row.set(columns, change[tile]);
    }
    eliminateRest();
}

void EliminationTrace::branch(int stepCount, const RowOperation& operation) {
    steps_.resize(stepCount);
    steps_.push_back(operation);
    eliminateRest();
}

void EliminationTrace::eliminateRest() {
    const auto record = [this](const RowOperation& step) { steps_.push_back(step); };
    pivots_ = eliminate(after(static_cast<int>(steps_.size())).rows,
                        sequence(static_cast<int>(presses_.size())),
                        {.clearAbove = true, .watch = record})
                  .pivots;
    last_ = after(static_cast<int>(steps_.size())).rows;
}

EliminationTrace::State EliminationTrace::after(int stepCount) const {
    State state = first_;
    for (const RowOperation& step : std::span(steps_).first(stepCount)) {
        lightsout::apply(step, state.rows);
        lightsout::apply(step, state.sums);
    }
    return state;
}

EliminationTrace::Equation EliminationTrace::equationOf(const State& state, int row) const {
    const ModRow& entries = state.rows[row];
    Equation equation{rules_.blank(), rules_.blank(), entries[entries.size() - 1]};
    for (int column = 0; const int press : presses_)
        equation.presses.set(press, entries[column++]);
    for (int index = 0; const int lamp : rules_.tiles())
        equation.lamps.set(lamp, state.sums[row][index++]);
    return equation;
}

std::vector<int> EliminationTrace::freeColumns() const {
    std::vector<int> columns = sequence(static_cast<int>(presses_.size()));
    for (const Pivot pivot : pivots_)
        std::erase(columns, pivot.column);
    return columns;
}

std::optional<int> EliminationTrace::impossibleRow() const {
    for (int row = rank(); row < std::ssize(last_); ++row)
        if (last_[row].sum() != 0)
            return row;
    return std::nullopt;
}

Board EliminationTrace::solution(int number) const {
    const std::vector<int> free = freeColumns();
    Board presses = rules_.blank();
    for (const int column : free) {
        presses.set(presses_[column], number % rules_.colors());
        number /= rules_.colors();
    }
    for (int level = 0; level < rank(); ++level) {
        const ModRow& row = last_[level];
        int value = row[row.size() - 1];
        for (const int column : free)
            value -= row[column] * presses[presses_[column]];
        presses.set(presses_[pivots_[level].column], modulo(value, rules_.colors()));
    }
    return presses;
}

} // namespace lightsout
