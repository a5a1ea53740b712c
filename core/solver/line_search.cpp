#include "core/solver/line_search.h"

#include "core/algebra/instructions.h"
#include "core/solver/all_cores.h"

#include <cmath>
#include <numeric>

namespace lightsout {
namespace {

constexpr double mostChoices = 1e15;
constexpr double choicesPerTurn = 4'096;
constexpr int longestSide = 1'000; // so that a line's presses fit a Cost
constexpr int unreachable = 1 << 28;

using Cost = std::int16_t;

/// The board, turned so that its rows are the cheaper to go through.
struct LineBoard {
    int colors;
    int rows;
    int columns;
    bool isTurned = false;

    static LineBoard of(const Rules& rules) {
        const Size size = rules.grid();
        const LineBoard upright{rules.colors(), size.height, size.width};
        const LineBoard turned{rules.colors(), size.width, size.height, true};
        return turned.choices() < upright.choices() ? turned : upright;
    }

    int tileAt(int row, int column) const {
        return isTurned ? column * rows + row : row * columns + column;
    }
    /// The sums that a line of this length can have, if the crossing lines' sums make `total`.
    std::vector<int> sumsFor(int length, int total) const {
        std::vector<int> sums;
        for (int sum = 0; sum < colors; ++sum)
            if (((length - 1) * sum + total) % colors == 0)
                sums.push_back(sum);
        return sums;
    }
    /// The number of ways to choose the rows' sums. The last row's follows from the total.
    double choices() const { return std::pow(std::gcd(columns - 1, colors), rows - 1); }
    double choiceWork() const { return 12 + columns * std::gcd(rows - 1, colors) / 3.0; }
};

/// The quiet patterns with a certain total, which their rows' sums and their columns' both make.
struct Family {
    int total;
    std::vector<int> rowSums; // the sums that each row may have
    std::vector<int> columnSums;
};

std::vector<Family> familiesOf(const LineBoard& board) {
    std::vector<Family> families;
    for (int total = 0; total < board.colors; ++total)
        if (Family family{total, board.sumsFor(board.columns, total),
                          board.sumsFor(board.rows, total)};
            !family.rowSums.empty() && !family.columnSums.empty())
            families.push_back(std::move(family));
    return families;
}

struct Choice {
    int length;
    std::vector<int> rowSums{};
    std::vector<int> columnSums{};

    /// Ties go to the lowest sums, so the result does not depend on which thread came first.
    auto operator<=>(const Choice&) const = default;
};

/// Goes through the row sums of one family, and keeps each column's cost for each of its sums.
class RowWalk {
public:
    RowWalk(const LineBoard& board, const Family& family, const Board& presses, Choice toBeat)
        : best(std::move(toBeat)), board_(board), family_(family),
          stride_((board.columns + lanes - 1) / lanes * lanes),
          width_(stride_ * static_cast<int>(family.columnSums.size())),
          rowCosts_(board.rows * board.colors * width_), costs_((board.rows + 1) * width_),
          rowSums_(board.rows) {
        for (int row = 0; row < board.rows; ++row)
            for (const int rowSum : family.rowSums)
                for (int option = 0; option < std::ssize(family.columnSums); ++option)
                    for (int column = 0; column < board.columns; ++column)
                        rowCosts_[(row * board.colors + rowSum) * width_ + option * stride_ +
                                  column] = static_cast<Cost>((presses[board.tileAt(row, column)] +
                                                               rowSum + family.columnSums[option]) %
                                                              board.colors);
    }

    /// Tries `count` choices from `first`, whose digits give the sums of all rows but the last.
    void walk(std::uint64_t first, std::uint64_t count) {
        const int free = board_.rows - 1;
        const int options = static_cast<int>(family_.rowSums.size());
        std::vector<int> digits(free);
        for (int row = free - 1; row >= 0; --row, first /= options)
            digits[row] = static_cast<int>(first % options);
        std::vector<int> totals(board_.rows); // the total of the rows above each row
        for (int changed = 0; count > 0; --count) {
            for (int row = changed; row < free; ++row) {
                setRow(row, family_.rowSums[digits[row]]);
                totals[row + 1] = wrapped(totals[row] + rowSums_[row]);
            }
            const int last = wrapped(family_.total + board_.colors - totals[free]);
            if (std::ranges::find(family_.rowSums, last) != family_.rowSums.end()) {
                setRow(free, last);
                if (leastLength() <= best.length)
                    chooseColumns();
            }
            for (changed = free - 1; changed >= 0 && ++digits[changed] == options; --changed)
                digits[changed] = 0;
        }
    }

    Choice best;

private:
    static constexpr int lanes = 16;

    int wrapped(int sum) const { return sum < board_.colors ? sum : sum - board_.colors; }
    const Cost* columnCosts() const { return &costs_[board_.rows * width_]; }

    void setRow(int row, int sum) {
        rowSums_[row] = sum;
        const Cost* added = &rowCosts_[(row * board_.colors + sum) * width_];
        const Cost* above = &costs_[row * width_];
        std::transform(above, above + width_, added, &costs_[(row + 1) * width_], std::plus());
    }

    /// The length if each column could take its cheapest sum, which is a lower bound.
    int leastLength() const {
        int length = 0;
        for (int first = 0; first < stride_; first += lanes) {
            std::array<Cost, lanes> least{};
            std::copy_n(columnCosts() + first, lanes, least.begin());
            for (int start = first + stride_; start < width_; start += stride_)
                for (int lane = 0; lane < lanes; ++lane)
                    least[lane] = std::min(least[lane], columnCosts()[start + lane]);
            length += std::reduce(least.begin(), least.end(), 0);
        }
        return length;
    }

    /// Chooses the cheapest column sums with the right total, by dynamic programming.
    void chooseColumns() {
        const int colors = board_.colors;
        std::vector<std::pair<int, int>> steps((board_.columns + 1) * colors,
                                               {unreachable, 0}); // cost, sum
        steps[0].first = 0;
        for (int column = 0; column < board_.columns; ++column) {
            for (int option = 0; const int sum : family_.columnSums) {
                const int cost = columnCosts()[option++ * stride_ + column];
                for (int total = 0; total < colors; ++total) {
                    std::pair<int, int>& step = steps[(column + 1) * colors + wrapped(total + sum)];
                    step = std::min(step, {steps[column * colors + total].first + cost, sum});
                }
            }
        }
        int total = family_.total;
        Choice choice{steps[board_.columns * colors + total].first, rowSums_,
                      std::vector<int>(board_.columns)};
        for (int column = board_.columns; column > 0; --column) {
            choice.columnSums[column - 1] = steps[column * colors + total].second;
            total = wrapped(total + colors - choice.columnSums[column - 1]);
        }
        best = std::min(best, choice);
    }

    const LineBoard& board_;
    const Family& family_;
    int stride_;                 // the number of columns, rounded up to whole vectors
    int width_;                  // a stride for each sum that a column may have
    std::vector<Cost> rowCosts_; // the costs for each row and each of its sums
    std::vector<Cost> costs_;    // the costs of the rows above each row
    std::vector<int> rowSums_;
};

} // namespace

double lineSearchWork(const Rules& rules) {
    const bool isWhole = std::holds_alternative<Lines>(rules.pattern()) && rules.layout().grid() &&
                         !rules.spec().shape && !rules.hasLocks();
    if (!isWhole || std::max(rules.grid().width, rules.grid().height) > longestSide ||
        LineBoard::of(rules).choices() > mostChoices)
        return std::numeric_limits<double>::infinity();
    const LineBoard board = LineBoard::of(rules);
    return static_cast<double>(familiesOf(board).size()) *
           (board.choices() * board.choiceWork() + 10.0 * rules.area());
}

bool lineSearch(const Rules& rules, Board& presses, Budget& budget) {
    const LineBoard board = LineBoard::of(rules);
    const auto choices = static_cast<std::uint64_t>(board.choices());
    const auto each = static_cast<std::uint64_t>(choicesPerTurn);
    const Turns turns{(choices + each - 1) / each,
                      std::min(choicesPerTurn, board.choices()) * board.choiceWork()};
    Choice best{presses.sum()};
    bool sawAll = true;
    for (const Family& family : familiesOf(board))
        sawAll &= onAllCores(
            turns, budget, RowWalk(board, family, presses, best),
            [&](std::uint64_t turn, RowWalk& walk) {
                withBestInstructions(
                    [&] { walk.walk(turn * each, std::min(each, choices - turn * each)); });
            },
            [&](RowWalk& walk) {
                budget.noteSaving(std::max(0, best.length - walk.best.length));
                walk.best = best = std::min(best, walk.best);
            });
    for (int row = 0; row < std::ssize(best.rowSums); ++row) {
        for (int column = 0; column < board.columns; ++column) {
            const int tile = board.tileAt(row, column);
            presses.set(tile, (presses[tile] + best.rowSums[row] + best.columnSums[column]) %
                                  board.colors);
        }
    }
    return sawAll;
}

} // namespace lightsout
