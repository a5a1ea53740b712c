#include "core/solver/trace.h"

#include <algorithm>

namespace lightsout {

EliminationTrace::EliminationTrace(Rules rules, const Board& change)
    : rules_(std::move(rules)), presses_(rules_.pressableTiles()) {
    const int columns = static_cast<int>(presses_.size());
    first_.tiles = rules_.tiles();
    for (const int tile : first_.tiles) {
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
        if (step.kind == RowOperation::Kind::Swap)
            std::swap(state.tiles[step.row], state.tiles[step.other]);
    }
    return state;
}

std::vector<int> EliminationTrace::freeColumns() const {
    std::vector<int> columns = sequence(static_cast<int>(presses_.size()));
    for (const Pivot pivot : pivots_)
        std::erase(columns, pivot.column);
    return columns;
}

bool EliminationTrace::isSolvable() const {
    return std::all_of(last_.begin() + rank(), last_.end(),
                       [](const ModRow& row) { return row.sum() == 0; });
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
