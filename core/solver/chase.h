#pragma once

// Chasing the lights by hand: press under each wrong tile, row by row; look the bottom row up in a
// table; press what it says in the top row; and chase again.

#include "core/algebra/echelon.h"
#include "core/board/rules.h"

namespace lightsout {

/// Whether the rules allow a chase: the plus pattern, no holes, and top not meeting bottom.
bool canChase(const Rules& rules);

/// The top row to press for each bottom row, which says how far each tile is above its target.
class ChaseTable {
public:
    struct Entry {
        Board bottom;
        Board top;
    };
    static constexpr int mostEntries = 31;

    explicit ChaseTable(const Rules& rules);
    const std::vector<Entry>& entries() const { return entries_; }
    /// Whether every bottom row is listed. If not, the others are sums of the entries.
    bool isComplete() const { return complete_; }
    /// The top row that clears a bottom row. Nullopt if a board that ends so cannot be won.
    std::optional<Board> topFor(const Board& bottom) const;

private:
    Entry entryOf(const ModRow& row) const;

    int width_;
    int colors_;
    Echelon<ModRow> image_; // each row: a bottom row, then the presses that clear it
    Echelon<ModRow> quiet_;
    std::vector<Entry> entries_;
    bool complete_ = false;
};

struct ChaseStep {
    enum class Reason { UnderWrongTile, FromTable, Won, Unwinnable };
    Reason reason = Reason::Won;
    std::optional<int> tile{};
    Board bottom{}; // the bottom row that was looked up
};

/// Says what a person who chases would press next, wherever the board has got to.
class Chaser {
public:
    Chaser(Rules rules, Board target);
    const ChaseTable& table() const { return table_; }
    ChaseStep next(const Board& board);

private:
    std::optional<ChaseStep> continueLookup(const Board& board) const;

    Rules rules_;
    Board target_;
    ChaseTable table_;
    // Half-pressed top rows look like any other board, so the last look-up is remembered.
    Board lookedUp_;
    Board bottom_;
    Board top_;
};

} // namespace lightsout
