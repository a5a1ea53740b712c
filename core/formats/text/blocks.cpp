#include "core/formats/text/blocks.h"

#include "core/formats/text/labels.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace lightsout::text {
namespace {

template <class Key>
Key commonest(const std::map<Key, long long>& counts) {
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })
        ->first;
}

/// What the rows of the board have in common.
struct Profile {
    int width = 0;
    bool numeric = false;
    std::set<Symbol> symbols; // apart from numbers, if it is numeric

    bool has(const Symbol& symbol) const {
        return symbols.contains(symbol) || (numeric && isNumber(symbol));
    }
};

std::optional<Profile> profileOf(const std::vector<Row>& rows) {
    // Lines that may be borders have a say only if the others show fewer than two symbols.
    std::map<int, long long> widths;
    for (const Row& row : rows)
        if (looksLikeTiles(row.cells))
            widths[row.width()] += isRuleLine(row) ? 1 : 100LL * (row.width() + 3) + 1;
    if (widths.empty())
        return std::nullopt;
    Profile profile;
    profile.width = commonest(widths);

    std::map<Symbol, long long> counts;
    for (const bool borders : {false, true}) {
        const bool enough = counts.size() >= 2 || counts.contains("0");
        for (const Row& row : rows)
            if (!enough && row.width() == profile.width && isRuleLine(row) == borders &&
                looksLikeTiles(row.cells))
                for (const Symbol& cell : row.cells)
                    if (!borders || meansEmpty(cell) || cell == "+")
                        ++counts[cell];
    }
    if (counts.empty())
        return std::nullopt;
    profile.numeric = std::ranges::any_of(counts,
                                          [](const auto& entry) {
                                              return isNumber(entry.first) && entry.first != "0";
                                          }) ||
                      (counts.size() == 1 && counts.contains("0"));
    const bool hasZero = counts.contains("0");
    if (profile.numeric)
        std::erase_if(counts, [](const auto& entry) { return isNumber(entry.first); });
    const std::size_t wanted = !profile.numeric ? 2 : hasZero ? 0 : 1;
    while (!counts.empty() && profile.symbols.size() < wanted)
        counts.erase(*profile.symbols.insert(commonest(counts)).first);
    return profile;
}

/// Leaves out what stands under a heading such as "Solution", if there is a board besides.
void dropAnswers(std::vector<Row>& rows) {
    static const QRegularExpression answer(
        R"(^\W*(shortest |a |one |sample )?(solutions?|presses|answer|output|target|goal|witness|nearest)\b)",
        QRegularExpression::CaseInsensitiveOption);
    bool boardSeen = false;
    bool dropping = false;
    for (Row& row : rows) {
        if (!looksLikeTiles(row.cells) && !row.cells.empty())
            dropping = boardSeen && row.text.contains(answer);
        else if (dropping)
            row = {};
        else
            boardSeen |= row.width() > 0;
    }
}

bool isSizeOrCount(const Row& row) {
    static const QRegularExpression numbers(R"(^[\s,;]*+\d++([\s,;x×]++\d++)?[\s,;]*+$)");
    return row.text.contains(numbers);
}

class BlockFinder {
public:
    BlockFinder(Profile profile, int colors) : profile_(std::move(profile)), colors_(colors) {}

    std::optional<Error> take(Row row) {
        const auto known = std::ranges::count_if(
            row.cells, [&](const Symbol& cell) { return profile_.has(cell); });
        const bool fits = row.width() == profile_.width;
        const bool begun = !blocks_.back().rows.empty();
        const bool givesSize =
            !begun && row.width() <= 2 && isSizeOrCount(row) && exceedsColors(row);
        if (fits && known == row.width() && !givesSize) {
            blocks_.back().rows.push_back(std::move(row));
        } else if (row.text.trimmed().isEmpty()) {
            endBlock(false);
        } else if (isRuleLine(row)) {
            return std::nullopt;
        } else if (isSizeOrCount(row) && (!begun || exceedsColors(row))) {
            endBlock(true);
            blocks_.back().numbers.push_back(std::move(row));
        } else if (known == row.width() && (begun || !exceedsColors(row)) && !isRepeatedMark(row)) {
            return Error(Fault::UnevenRows, row.line, row.width(), profile_.width);
        } else if (isMistypedRow(row, known)) {
            const Symbol& stray = *std::ranges::find_if(
                row.cells, [&](const Symbol& cell) { return !profile_.has(cell); });
            return stray.empty() ? Error(Fault::MissingCell, row.line)
                                 : Error(Fault::StraySymbol, row.line, stray);
        } else {
            endBlock(true);
        }
        return std::nullopt;
    }

    std::vector<Block> finish() {
        if (blocks_.back().rows.empty())
            blocks_.pop_back();
        return std::move(blocks_);
    }

private:
    bool exceedsColors(const Row& row) const {
        return std::ranges::any_of(row.cells, [&](const Symbol& cell) {
            return isNumber(cell) && (cell.size() > 1 || cell[0] - '0' >= colors_);
        });
    }

    /// A line such as ********** that is far too long to be a row.
    bool isRepeatedMark(const Row& row) const {
        return row.width() > profile_.width + 2 && !isNumber(row.cells[0]) &&
               std::ranges::count(row.cells, row.cells[0]) == row.width();
    }

    /// Dropping a row as if it were a title would be a silent misread.
    bool isMistypedRow(const Row& row, long long known) const {
        if (known == row.width() || std::abs(row.width() - profile_.width) > 1)
            return false;
        const auto isMark = [](const Symbol& cell) {
            return QString::fromStdString(cell).toUcs4().size() <= 1;
        };
        const bool uniform = std::ranges::count(row.cells, row.cells[0]) == row.width();
        if (uniform && (row.cells[0] == "*" || row.cells[0] == "#"))
            return false; // a border
        const auto tileLike = std::ranges::count_if(row.cells, [&](const Symbol& cell) {
            return profile_.has(cell) || (cell.size() == 1 && isNumber(cell));
        });
        return (known > 0 && 2 * tileLike > row.width() && row.width() > 2) ||
               (row.width() == profile_.width && std::ranges::all_of(row.cells, isMark) &&
                (looksLikeTiles(row.cells) || 2 * known >= row.width()));
    }

    void endBlock(bool byWords) {
        if (!blocks_.back().rows.empty())
            blocks_.emplace_back();
        blocks_.back().afterWords |= byWords;
    }

    Profile profile_;
    int colors_;
    std::vector<Block> blocks_{1};
};

} // namespace

Result<std::vector<Block>> findBlocks(std::vector<Row> rows, int colors) {
    dropAnswers(rows);
    dropLabels(rows, colors);
    std::optional<Profile> profile = profileOf(rows);
    if (!profile)
        return Error(Fault::NoBoard);
    BlockFinder finder(std::move(*profile), colors);
    for (Row& row : rows)
        if (auto error = finder.take(std::move(row)))
            return *error;
    std::vector<Block> blocks = finder.finish();
    if (blocks.empty())
        return Error(Fault::NoBoard);
    return blocks;
}

} // namespace lightsout::text
