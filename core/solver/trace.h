#pragma once

#include "core/algebra/echelon.h"
#include "core/board/rules.h"

namespace lightsout {

/// Elimination of a small puzzle's whole matrix, recorded to be watched. There is a row for each
/// tile, a column for each press, and a last column for the change. The number of colours must be
/// prime.
class EliminationTrace {
public:
    static constexpr int mostTiles = 36;

    struct State {
        std::vector<ModRow> rows;
        std::vector<ModRow> sums; // for each row, how often each of the first rows went into it
    };

    /// A row, in terms of the board.
    struct Equation {
        Board presses; // the factor of each press
        Board lamps;   // how often each lamp's own equation was added up to make it
        int need = 0;

        bool isImpossible() const { return presses.isBlank() && need != 0; }
    };

    EliminationTrace(Rules rules, const Board& change);
    const Rules& rules() const { return rules_; }
    const std::vector<int>& presses() const { return presses_; }
    const std::vector<RowOperation>& steps() const { return steps_; }
    State after(int stepCount) const;
    Equation equationOf(const State& state, int row) const;
    /// Puts another operation after so many steps, and eliminates on from there.
    void branch(int stepCount, const RowOperation& operation);

    int rank() const { return static_cast<int>(pivots_.size()); }
    std::vector<int> freeColumns() const;
    /// A row of the last matrix that is all zeros, but for its right side.
    std::optional<int> impossibleRow() const;
    bool isSolvable() const { return !impossibleRow(); }
    /// Reads a solution off the last matrix. The digits of `number` set the free presses.
    Board solution(int number) const;

private:
    void eliminateRest();
    Rules rules_;
    std::vector<int> presses_;
    State first_;
    std::vector<RowOperation> steps_;
    std::vector<Pivot> pivots_;
    std::vector<ModRow> last_;
};

} // namespace lightsout
