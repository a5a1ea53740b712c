#include "core/solver/chase.h"

#include "core/solver/coset_walk.h"

namespace lightsout {
namespace {

constexpr int mostTopRowsTried = 4'096;

/// Presses one top tile of a blank board, chases, and gives what would cancel the bottom row.
ModRow effectOfTopPress(const Rules& rules, int column) {
    const int width = rules.grid().width;
    std::vector<std::vector<int>> beside(width); // what a press reaches within its own row
    for (int tile = 0; tile < width; ++tile) {
        beside[tile] = rules.reach(tile);
        std::erase_if(beside[tile], [=](int reached) { return reached >= width; });
    }
    std::vector<int> presses(width);
    std::vector<int> above(width);
    presses[column] = 1;
    for (int step = 0; step < rules.grid().height; ++step) {
        for (int tile = 0; tile < width; ++tile)
            for (const int reached : beside[tile])
                above[reached] += presses[tile];
        for (int& value : above)
            value = modulo(-value, rules.colors());
        std::swap(presses, above);
    }
    ModRow row(2 * width, rules.colors());
    for (int index = 0; index < width; ++index)
        row.set(index, presses[index]);
    row.set(width + column, 1);
    return row;
}

} // namespace

bool canChase(const Rules& rules) {
    const auto& [size, colors, pattern, wrap, shape, locked, grid, amounts, moves, appearance] =
        rules.spec();
    return pattern == plusPattern() && !wrap.y && !shape && !locked && size.height > 1 &&
           grid == Grid::Square && moves == MoveRule::Any && rules.fitsWindow();
}

ChaseTable::ChaseTable(const Rules& rules) : width_(rules.grid().width), colors_(rules.colors()) {
    std::vector<ModRow> rows(width_);
    for (int column = 0; column < width_; ++column)
        rows[column] = effectOfTopPress(rules, column);
    image_ = eliminate(std::move(rows), sequence(width_), {.clearAbove = true});
    quiet_ = eliminate(std::move(image_.rest), sequence(width_, width_), {.clearAbove = true});

    std::vector<ModRow> listed;
    complete_ =
        walkCoset(image_, ModRow(2 * width_, colors_), width_ * colors_, [&](const ModRow& row) {
            if (row.sum() != 0)
                listed.push_back(row);
            return std::ssize(listed) <= mostEntries;
        });
    for (const ModRow& row : complete_ ? listed : image_.rows)
        entries_.push_back(entryOf(row));
    std::ranges::sort(entries_, std::greater(),
                      [](const Entry& entry) { return entry.bottom.text(); });
}

std::optional<Board> ChaseTable::topFor(const Board& bottom) const {
    ModRow row(2 * width_, colors_);
    for (int column = 0; column < width_; ++column)
        row.set(column, modulo(-bottom[column], colors_));
    image_.reduce(row);
    Entry entry = entryOf(row);
    return entry.bottom.isBlank() ? std::optional(std::move(entry.top)) : std::nullopt;
}

/// Several top rows may do the same. People want the one with the fewest presses.
ChaseTable::Entry ChaseTable::entryOf(const ModRow& row) const {
    std::optional<ModRow> best;
    int tried = 0;
    walkCoset(quiet_, row, width_ * colors_, [&](const ModRow& other) {
        if (!best || other.sum() < best->sum())
            best = other;
        return ++tried < mostTopRowsTried;
    });
    Entry entry{Board({width_, 1}), Board({width_, 1})};
    for (int column = 0; column < width_; ++column) {
        entry.bottom.set(column, (*best)[column]);
        entry.top.set(column, (*best)[width_ + column]);
    }
    return entry;
}

Chaser::Chaser(Rules rules, Board target)
    : rules_(std::move(rules)), target_(std::move(target)), table_(rules_) {}

ChaseStep Chaser::next(const Board& board) {
    using enum ChaseStep::Reason;
    if (board == target_)
        return {Won};
    if (std::optional<ChaseStep> step = continueLookup(board))
        return *step;

    const int width = rules_.grid().width;
    const Board wrong = difference(target_, board, rules_.colors());
    if (const int below = wrong.nonZeroTiles().front() + width; below < board.area())
        return {UnderWrongTile, below};

    const auto lastRow = wrong.values().last(width);
    const Board bottom({width, 1}, {lastRow.begin(), lastRow.end()});
    std::optional<Board> top = table_.topFor(bottom);
    if (!top)
        return {Unwinnable, std::nullopt, bottom};
    lookedUp_ = board;
    bottom_ = bottom;
    top_ = std::move(*top);
    return *continueLookup(board);
}

std::optional<ChaseStep> Chaser::continueLookup(const Board& board) const {
    Board expected = lookedUp_;
    for (const int tile : top_.nonZeroTiles()) {
        for (int press = 0; press < top_[tile]; ++press) {
            if (expected == board)
                return ChaseStep{ChaseStep::Reason::FromTable, tile, bottom_};
            rules_.press(expected, tile);
        }
    }
    return std::nullopt;
}

} // namespace lightsout
