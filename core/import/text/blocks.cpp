#include "core/import/text/blocks.h"

#include "core/import/text/labels.h"
#include "core/import/text/words.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace lightsout::text {
namespace {

/// Whether a line is a size or a count, such as "5x5", "5 5" or "3".
bool isSizeOrCount(const Row& row) {
    static const QRegularExpression numbers(R"(^[\s,;]*+\d++([\s,;x×]++\d++)?[\s,;]*+$)");
    return row.text.contains(numbers);
}

bool isUniform(const Row& row) {
    return std::ranges::count(row.cells, row.cells[0]) == row.width();
}

/// "*****" and "#####" frame a board whose tiles are something else.
bool isFrame(const Row& row) {
    return isUniform(row) && (row.cells[0] == "*" || row.cells[0] == "#");
}

bool isOneCharacter(const Symbol& cell) {
    return QString::fromStdString(cell).toUcs4().size() <= 1;
}

/// Takes the lines in order. Each is a row, a blank, a border, a size, a fault or else words.
class BlockFinder {
public:
    BlockFinder(Profile profile, int colors, std::vector<Line>& words)
        : profile_(std::move(profile)), colors_(colors), words_(words) {}

    std::optional<Error> take(Row row) {
        const std::optional<Row> passedOver = std::exchange(passedOver_, std::nullopt);
        if (profile_.describes(row) && !isSizeOfNarrowBoard(row)) {
            blocks_.back().rows.push_back(std::move(row));
        } else if (isBlank(row)) {
            endBlock(false);
        } else if (isRuleLine(row)) {
            return std::nullopt;
        } else if (isSizeOrCount(row) && (!begun() || exceedsColors(row))) {
            endBlock(true);
            blocks_.back().numbers.push_back(std::move(row));
        } else if (isRowOfWrongLength(row)) {
            return Error::onLine(Fault::UnevenRows, row.line, row.width(), profile_.width);
        } else if (isMistypedRow(row)) {
            const Symbol& stray = *std::ranges::find_if(
                row.cells, [&](const Symbol& cell) { return !profile_.has(cell); });
            return stray.empty() ? Error::onLine(Fault::MissingCell, row.line)
                                 : Error::onLine(Fault::StraySymbol, row.line, stray);
        } else if (passedOver && couldBeTiles(row) && passedOver->width() == row.width()) {
            return Error::onLine(Fault::OtherBoard, passedOver->line);
        } else {
            endBlock(true);
            words_.push_back({row.line, row.text});
            if (couldBeTiles(row))
                passedOver_ = std::move(row);
        }
        return std::nullopt;
    }

    Result<std::vector<Block>> finish() {
        if (!begun()) {
            for (const Row& row : blocks_.back().numbers)
                if (blocks_.size() > 1 && isLastRowCutShort(row))
                    return Error::onLine(Fault::UnevenRows, row.line, row.width(), profile_.width);
            blocks_.pop_back();
        }
        if (blocks_.empty())
            return Error(Fault::NoBoard);
        return std::move(blocks_);
    }

private:
    bool begun() const { return !blocks_.back().rows.empty(); }

    long long knownIn(const Row& row) const {
        return std::ranges::count_if(row.cells,
                                     [&](const Symbol& cell) { return profile_.has(cell); });
    }
    bool exceedsColors(const Row& row) const {
        return std::ranges::any_of(row.cells, [&](const Symbol& cell) {
            return isNumber(cell) && (cell.size() > 1 || cell[0] - '0' >= colors_);
        });
    }

    /// "3 2" above "1 0" is as wide as the rows, but is no row.
    bool isSizeOfNarrowBoard(const Row& row) const {
        return !begun() && row.width() <= 2 && isSizeOrCount(row) && exceedsColors(row);
    }

    /// A last line "10" was meant as a row. A last "0" or "0 0" ends a list of boards.
    bool isLastRowCutShort(const Row& row) const {
        return !exceedsColors(row) && std::ranges::count(row.cells, "0") < row.width();
    }

    /// Whether a line is a row of the wrong length, as "1011" beside "101". But "2024 12 25" above
    /// the board is a title, and "##########" is so much too long that it is a border.
    bool isRowOfWrongLength(const Row& row) const {
        const bool isTitle = !begun() && exceedsColors(row);
        const bool isBorder =
            row.width() > profile_.width + 2 && !isNumber(row.cells[0]) && isUniform(row);
        return knownIn(row) == row.width() && !isTitle && !isBorder;
    }

    /// Whether most of a line is tiles, as in "10l1" beside "10101".
    bool isMostlyTiles(const Row& row) const {
        const auto tileLike = std::ranges::count_if(row.cells, [&](const Symbol& cell) {
            return profile_.has(cell) || (cell.size() == 1 && isNumber(cell));
        });
        return knownIn(row) > 0 && 2 * tileLike > row.width() && row.width() > 2;
    }

    /// Whether a line has a row's shape and some of its content, as "OlO" or "1ol" under "101".
    bool isShapedLikeARow(const Row& row) const {
        if (row.width() != profile_.width || !std::ranges::all_of(row.cells, isOneCharacter))
            return false;
        const bool followsDigits = profile_.numeric && begun() && knownIn(row) > 0;
        return looksLikeTiles(row.cells) || 2 * knownIn(row) >= row.width() || followsDigits;
    }

    /// Dropping a row as if it were a title would be a silent misread.
    bool isMistypedRow(const Row& row) const {
        const bool hasStray = knownIn(row) < row.width();
        const bool nearWidth = std::abs(row.width() - profile_.width) <= 1;
        return hasStray && nearWidth && !isFrame(row) &&
               (isMostlyTiles(row) || isShapedLikeARow(row));
    }

    /// Whether a line could be tiles. Two together, as "aab" over "bba", are a board, not a title.
    static bool couldBeTiles(const Row& row) {
        return row.width() > 1 && looksLikeTiles(row.cells) &&
               std::ranges::all_of(row.cells, isOneCharacter) && !isFrame(row);
    }

    void endBlock(bool byWords) {
        if (begun())
            blocks_.emplace_back();
        blocks_.back().afterWords |= byWords;
    }

    Profile profile_;
    int colors_;
    std::vector<Line>& words_;
    std::vector<Block> blocks_{1};
    std::optional<Row>
        passedOver_; ///< the last line, if it was taken for words though it could be tiles
};

} // namespace

Result<std::vector<Block>> findBlocks(std::vector<Row> rows, int colors,
                                      std::vector<Line>& passedOver) {
    dropLabels(rows, colors);
    std::optional<Profile> profile = profileOf(rows);
    if (!profile)
        return Error(Fault::NoBoard);
    if (auto error = takeRowsAmongWords(rows, *profile))
        return *error;
    BlockFinder finder(std::move(*profile), colors, passedOver);
    for (Row& row : rows)
        if (auto error = finder.take(std::move(row)))
            return *error;
    return finder.finish();
}

} // namespace lightsout::text
