#include "core/formats/board_text.h"

#include "core/board/limits.h"
#include "core/formats/text/blocks.h"
#include "core/formats/text_decoding.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace lightsout {
namespace {

using namespace text;

constexpr qsizetype largeText = 1 << 16;
constexpr std::size_t longestEnding = 1'000; // of blank lines after bare rows

/// Nothing but even rows of digits. This needs no more memory than the board itself.
std::optional<Board> readBareRows(std::string_view bytes) {
    const std::size_t width = std::min(bytes.find_first_of("\r\n/"), bytes.size());
    std::vector<std::uint8_t> values;
    values.reserve(bytes.size());
    for (std::size_t at = 0; at < bytes.size();) {
        const std::string_view row = bytes.substr(at, width);
        const std::size_t end = at + row.size();
        at = bytes.find_first_not_of("\r\n/", end);
        const std::string_view gap = bytes.substr(end, at - end);
        const bool ends =
            at == bytes.npos ? gap.size() <= longestEnding : gap.size() == 1 || gap == "\r\n";
        if (width == 0 || row.size() != width || !ends)
            return std::nullopt;
        values.insert(values.end(), row.begin(), row.end());
    }
    std::uint8_t highest = 0;
    for (std::uint8_t& value : values)
        highest = std::max(highest, value -= '0');
    if (values.empty() || highest > 9)
        return std::nullopt;
    const Size size{static_cast<int>(width), static_cast<int>(values.size() / width)};
    return Board(size, std::move(values));
}

/// Digit rows joined by "/" mean just what they say, and so do many rows of bare digits.
std::optional<Result<BoardText>> readLiterally(const QByteArray& bytes,
                                               const TextOptions& options) {
    const bool joined = bytes.contains('/');
    const bool literal = joined ? !bytes.trimmed().contains('\n') : bytes.size() > largeText;
    std::optional<Board> board =
        literal && !(options.on && isNumber(*options.on))
            ? readBareRows({bytes.data(), static_cast<std::size_t>(bytes.size())})
            : std::nullopt;
    if (!board || (!joined && options.size && *options.size != board->size()))
        return std::nullopt;
    if (const int highest = board->highest(); highest >= options.colors) {
        const auto tile = std::ranges::find(board->values(), highest) - board->values().begin();
        return Error(Fault::ValueNeedsColors, joined ? 1 : tile / board->size().width + 1, highest,
                     options.colors);
    }
    BoardText result;
    result.boards.push_back(std::move(*board));
    return result;
}

bool isColoredSquare(const Symbol& symbol) {
    return symbol.size() == 4 && symbol >= "🟥" && symbol <= "🟫";
}

Symbol likelierOn(const Symbol& first, const Symbol& second) {
    static const std::set<Symbol> usuallyOn{"x", "#",    "*",  "●",   "■", "█", "⬜",  "⚪", "w",
                                            "1", "true", "on", "yes", "y", "t", "lit", "💡"};
    return usuallyOn.contains(second) && !usuallyOn.contains(first) ? second : first;
}

struct Legend {
    std::map<Symbol, int> values;
    std::optional<Symbol> guess{};
};

/// `symbols` holds the line on which each first appears.
Result<Legend> legendOf(const std::map<Symbol, int>& symbols, const TextOptions& options) {
    Legend legend;
    const bool digits =
        std::ranges::all_of(
            symbols,
            [](const auto& entry) { return isNumber(entry.first) || meansEmpty(entry.first); }) &&
        std::ranges::count_if(symbols, [](const auto& entry) { return meansEmpty(entry.first); }) <=
            1;
    // The symbol for on may be meant for another input, with this one its target.
    const bool namesOn =
        options.on && symbols.size() <= 2 &&
        (isNumber(*options.on) ||
         !std::ranges::all_of(symbols, [](const auto& entry) { return isNumber(entry.first); }));
    if (digits && !namesOn) {
        for (const auto& [symbol, line] : symbols) {
            legend.values[symbol] = isNumber(symbol) ? symbol[0] - '0' : 0;
            if (isNumber(symbol) && (symbol.size() > 1 || legend.values[symbol] >= options.colors))
                return Error(Fault::ValueNeedsColors, line, symbol, options.colors);
        }
        return legend;
    }
    if (symbols.size() > 2) {
        const auto& [symbol, line] =
            *std::ranges::max_element(symbols, {}, [](const auto& entry) { return entry.second; });
        return Error(Fault::StraySymbol, line, symbol);
    }

    const auto& [first, line] = *symbols.begin();
    const Symbol& second = symbols.rbegin()->first;
    const auto isOff = [](const Symbol& symbol, const Symbol& other) {
        return (meansEmpty(symbol) && !meansEmpty(other)) ||
               (symbol == "⬛" && isColoredSquare(other));
    };
    Symbol on;
    if (options.on) {
        on = symbolOf(QString::fromStdString(*options.on).remove(QChar(0xfe0f)));
        if (symbols.size() == 2 && !symbols.contains(on))
            return Error(Fault::SymbolAbsent, *options.on);
    } else if (isOff(first, second) || isOff(second, first)) {
        on = isOff(first, second) ? second : first;
    } else if (options.mayGuess) {
        legend.guess = on = likelierOn(first, second);
    } else {
        return symbols.size() == 1 ? Error(Fault::LoneSymbol, line, first)
                                   : Error(Fault::WhichSymbol, line, first, second);
    }
    for (const Symbol& symbol : {first, second})
        legend.values[symbol] = symbol == on ? options.colors - 1 : 0;
    return legend;
}

/// How large each board is, given the rows that were found.
Result<Size> boardSize(const std::vector<Block>& blocks, std::optional<Size> given) {
    const int firstHeight = static_cast<int>(blocks[0].rows.size());
    Size whole{blocks[0].rows[0].width(), 0};
    for (const Block& block : blocks)
        whole.height += static_cast<int>(block.rows.size());

    if (given && *given != whole) {
        const bool stacked =
            whole.width == given->width && whole.height % given->height == 0 &&
            std::ranges::all_of(blocks, [&](const Block& block) {
                return block.rows.size() == 1 || block.rows.size() % given->height == 0;
            });
        if (stacked || whole.width == given->area() ||
            (whole.width == 1 && whole.height == given->area()))
            return *given;
        return Error(Fault::SizesDisagree,
                     Size{whole.width, firstHeight > 1 ? firstHeight : whole.height}.text(),
                     given->text());
    }
    if (given)
        return whole;
    const auto rest = std::span(blocks).subspan(1);
    const auto isAlike = [&](const Block& block) { return std::ssize(block.rows) == firstHeight; };
    if (!rest.empty() && ((firstHeight > 1 && std::ranges::all_of(rest, isAlike)) ||
                          std::ranges::any_of(rest, &Block::afterWords)))
        return Error(Fault::SeveralBoards, rest[0].rows[0].line,
                     Size{whole.width, firstHeight}.text());
    const int side = static_cast<int>(std::lround(std::sqrt(whole.width)));
    if (whole.height == 1 && side >= 3 && side * side == whole.width)
        return Error(Fault::OneLongRow, blocks[0].rows[0].line, whole.width,
                     Size{side, side}.text());
    return whole;
}

/// A line of numbers before the rows must be their size or count, or it may be a row cut short.
std::optional<Error> checkNumbers(const Row& row, Size size, int boards, int colors) {
    static const QRegularExpression separator(R"(\D+)");
    std::vector<int> numbers;
    for (const QString& number : row.text.split(separator, Qt::SkipEmptyParts))
        numbers.push_back(number.toInt());
    if (std::ranges::is_permutation(numbers, std::array{size.width, size.height}) ||
        numbers == std::vector{boards} || numbers == std::vector{size.height})
        return std::nullopt;
    if (std::ranges::all_of(row.cells, [=](const Symbol& cell) {
            return cell.size() == 1 && cell[0] >= '0' && cell[0] < '0' + colors;
        }))
        return Error(Fault::UnevenRows, row.line, row.width(), size.width);
    if (row.width() == size.width) {
        const Symbol& highest = *std::ranges::max_element(row.cells);
        if (isNumber(highest))
            return Error(Fault::ValueNeedsColors, row.line, highest, colors);
    }
    if (numbers.size() == 2 || numbers[0] == size.width)
        return Error(Fault::SizeLineDisagrees, row.line, size.text());
    return std::nullopt; // a level's number, say
}

/// Symbols are compared in lower case, but quoted as the user typed them.
std::string asWritten(const Symbol& symbol, const std::vector<Block>& blocks) {
    const QString wanted = QString::fromStdString(symbol);
    for (const Row& row : blocks[0].rows)
        if (const qsizetype at = row.text.lastIndexOf(wanted, -1, Qt::CaseInsensitive); at >= 0)
            return row.text.mid(at, wanted.size()).toStdString();
    return symbol;
}

std::vector<Board> cutOut(const std::vector<Block>& blocks, Size size, const Legend& legend) {
    std::vector<Board> boards;
    std::vector<std::uint8_t> values;
    for (const Block& block : blocks) {
        for (const Row& row : block.rows) {
            for (const Symbol& cell : row.cells)
                values.push_back(legend.values.at(cell));
            if (std::ssize(values) == size.area())
                boards.emplace_back(size, std::exchange(values, {}));
        }
    }
    return boards;
}

/// Moves out the blocks that stand under "Target", unless there is nothing else.
std::vector<Block> takeTargets(std::vector<Block>& blocks) {
    const auto isTarget = [](const Block& block) { return block.rows[0].ofTarget; };
    std::vector<Block> targets;
    if (!std::ranges::all_of(blocks, isTarget)) {
        std::ranges::copy_if(blocks, std::back_inserter(targets), isTarget);
        std::erase_if(blocks, isTarget);
    }
    return targets;
}

Result<BoardText> boardsOf(std::vector<Block> blocks, const TextOptions& options) {
    std::map<Symbol, int> symbols;
    for (const Block& block : blocks)
        for (const Row& row : block.rows)
            for (const Symbol& cell : row.cells)
                symbols.try_emplace(cell, row.line);
    const std::vector<Block> targets = takeTargets(blocks);
    const Result<Size> size = boardSize(blocks, options.size);
    if (!size)
        return size.error();
    const Result<Legend> legend = legendOf(symbols, options);
    if (!legend) {
        Error error = legend.error();
        for (std::string& detail : error.details)
            detail = asWritten(detail, blocks);
        return error;
    }

    BoardText result;
    if (legend->guess)
        result.guessedOn = asWritten(*legend->guess, blocks);
    result.boards = cutOut(blocks, *size, *legend);
    if (!targets.empty()) {
        if (const Result<Size> targetSize = boardSize(targets, *size); !targetSize)
            return targetSize.error();
        result.targets = cutOut(targets, *size, *legend);
        if (result.targets.size() != result.boards.size())
            return Error(Fault::TargetsDisagree, result.boards.size(), result.targets.size());
    }
    for (const Block& block : blocks)
        for (const Row& row : block.numbers)
            if (auto error = checkNumbers(row, *size, static_cast<int>(result.boards.size()),
                                          options.colors))
                return *error;
    return result;
}

} // namespace

Result<BoardText> readBoardText(const QByteArray& bytes, const TextOptions& options) {
    const auto length = static_cast<std::size_t>(bytes.size());
    if (std::optional<Result<BoardText>> literal = readLiterally(bytes, options))
        return std::move(*literal);
    if (length > limits::textBytes)
        return Error(Fault::TooManyBytes, limits::textBytes / limits::mebibyte);

    const Result<std::vector<Line>> lines = unwrap(decodeText(bytes));
    if (!lines)
        return lines.error();
    Result<std::vector<Block>> blocks = findBlocks(splitCells(*lines), options.colors);
    return blocks ? boardsOf(std::move(*blocks), options) : blocks.error();
}

} // namespace lightsout
