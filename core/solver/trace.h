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
        std::vector<int> tiles; // the tile whose equation each row began as
    };

    EliminationTrace(Rules rules, const Board& change);
    const std::vector<int>& presses() const { return presses_; }
    const std::vector<RowOperation>& steps() const { return steps_; }
    State after(int stepCount) const;
    /// Puts another operation after so many steps, and eliminates on from there.
    void branch(int stepCount, const RowOperation& operation);

    int rank() const { return static_cast<int>(pivots_.size()); }
    std::vector<int> freeColumns() const;
    bool isSolvable() const;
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
