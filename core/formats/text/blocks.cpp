#include "core/formats/text/blocks.h"

#include "core/formats/text/labels.h"
#include "core/formats/text/words.h"

#include <QRegularExpression>

#include <algorithm>

namespace lightsout::text {
namespace {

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

        const bool begun = !blocks_.back().rows.empty();
        const bool givesSize =
            !begun && row.width() <= 2 && isSizeOrCount(row) && exceedsColors(row);
        if (profile_.describes(row) && !givesSize) {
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

    Result<std::vector<Block>> finish() {
        if (blocks_.back().rows.empty()) {
            // Numbers after the last row are a row cut short, unless they are the zeros that end a
            // list.
            for (const Row& row : blocks_.back().numbers)
                if (blocks_.size() > 1 && !exceedsColors(row) &&
                    std::ranges::count(row.cells, "0") < row.width())
                    return Error(Fault::UnevenRows, row.line, row.width(), profile_.width);
            blocks_.pop_back();
        }
        if (blocks_.empty())
            return Error(Fault::NoBoard);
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
        const bool followsDigits = profile_.numeric && !blocks_.back().rows.empty();
        return (known > 0 && 2 * tileLike > row.width() && row.width() > 2) ||
               (row.width() == profile_.width && std::ranges::all_of(row.cells, isMark) &&
                (looksLikeTiles(row.cells) || 2 * known >= row.width() ||
                 (followsDigits && known > 0)));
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
    followHeadings(rows);
    dropLabels(rows, colors);
    std::optional<Profile> profile = profileOf(rows);
    if (!profile)
        return Error(Fault::NoBoard);
    if (auto error = takeRowsAmongWords(rows, *profile))
        return *error;
    BlockFinder finder(std::move(*profile), colors);
    for (Row& row : rows)
        if (auto error = finder.take(std::move(row)))
            return *error;
    return finder.finish();
}

} // namespace lightsout::text
