#include "core/formats/text/cells.h"

#include "core/board/limits.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <set>

namespace lightsout::text {
namespace {

bool isWord(const Symbol& symbol) {
    static const std::set<Symbol> words{"on", "off", "true", "false", "yes", "no", "lit", "dark"};
    return words.contains(symbol);
}

/// The fields between delimiters, or between spaces. Only delimiters can hold an empty field.
QList<QStringView> fieldsOf(QStringView line) {
    for (const QChar delimiter : QStringView(u"|\t;,&")) {
        if (!line.contains(delimiter))
            continue;
        const bool framed = delimiter == '|' && line.trimmed().startsWith('|');
        QList<QStringView> fields = (framed ? line.trimmed().sliced(1) : line).split(delimiter);
        if (framed && fields.back().isEmpty())
            fields.removeLast();
        QList<QStringView> finer;
        for (QStringView& field : fields) {
            field = field.trimmed();
            finer += fieldsOf(field);
        }
        const auto filled =
            std::ranges::count_if(fields, [](QStringView field) { return !field.isEmpty(); });
        return finer.size() > filled ? finer : fields;
    }
    return line.split(' ', Qt::SkipEmptyParts);
}

std::vector<Symbol> cellsOf(const QString& line) {
    const QList<QStringView> fields = fieldsOf(line);
    QList<QStringView> filled = fields;
    filled.removeAll(QStringView());
    // Tiles may be written without separators, perhaps after a label.
    const bool labelled = filled.size() == 2 && filled[0].size() <= 3 &&
                          filled[1].size() > std::max<qsizetype>(2, filled[0].size()) &&
                          (filled[0].size() == 1 || isNumber(symbolOf(filled[0])));
    if ((filled.size() == 1 || labelled) && !isWord(symbolOf(filled.back()))) {
        std::vector<Symbol> cells = charactersOf(filled.back());
        if (labelled)
            cells.insert(cells.begin(), symbolOf(filled[0]));
        if (cells.size() > 1)
            return cells;
    }
    std::vector<Symbol> cells;
    cells.reserve(fields.size());
    for (const QStringView field : fields)
        cells.push_back(symbolOf(field));
    return cells;
}

/// The rows of a board that is written on one line, if it is one.
std::vector<Row> splitBoard(const Row& whole, QStringView separators, bool mayBeUneven) {
    for (const QChar separator : separators) {
        std::vector<Row> rows;
        std::vector<Symbol> all;
        for (const QStringView part : QStringView(whole.text).tokenize(separator)) {
            if (part.trimmed().isEmpty() || std::ssize(rows) > limits::classicSide)
                continue;
            Row& row = rows.emplace_back(
                Row{whole.line, cellsOf(part.trimmed().toString()), part.toString()});
            if (symbolOf(part.trimmed()).size() == 1) // "1." is one cell
                row.cells = {symbolOf(part.trimmed())};
            std::erase(row.cells, Symbol());
            std::ranges::copy(row.cells, std::back_inserter(all));
        }
        const auto fits = [&](const Row& row) {
            return (row.width() > 1 || separator == '/') &&
                   (mayBeUneven || row.width() == rows[0].width());
        };
        if (rows.size() > 1 && std::ssize(rows) <= limits::classicSide &&
            std::ranges::all_of(rows, fits) && looksLikeTiles(all))
            return rows;
    }
    return {};
}

/// Where off has a symbol of its own, empty cells at the ends are just spare delimiters.
void dropSpareCells(std::vector<Row>& rows) {
    const auto spellsOff = [](const Row& row) {
        const auto rest = std::span(row.cells).subspan(std::min(1, row.width()));
        const auto isOff = [](const Symbol& symbol) {
            return !symbol.empty() && meansEmpty(symbol);
        };
        return !isRuleLine(row) && looksLikeTiles(rest) && !isSequence(rest) &&
               (std::ranges::any_of(rest, isOff) ||
                (std::ranges::count(rest, "1") > 0 && row.cells[0] == "0"));
    };
    if (std::ranges::none_of(rows, spellsOff))
        return;
    for (Row& row : rows) {
        while (!row.cells.empty() && row.cells.back().empty())
            row.cells.pop_back();
        row.cells.erase(row.cells.begin(), std::ranges::find_if_not(row.cells, &Symbol::empty));
    }
}

} // namespace

Symbol symbolOf(QStringView cell) {
    if (cell.size() == 1 && cell[0].unicode() < 0x80)
        return {cell[0].toLower().toLatin1()};
    bool numeric = false;
    const double value =
        cell.contains('.') || cell.contains('e', Qt::CaseInsensitive) ? cell.toDouble(&numeric) : 0;
    if (numeric && !cell.startsWith('.') && value >= 0 && value < 10 &&
        value == static_cast<int>(value))
        return std::to_string(static_cast<int>(value));
    return cell.toString().toLower().toStdString();
}

std::vector<Symbol> charactersOf(QStringView run) {
    std::vector<Symbol> cells;
    for (qsizetype at = 0; at < run.size();) {
        const qsizetype length = run[at].isHighSurrogate() && at + 1 < run.size() ? 2 : 1;
        cells.push_back(symbolOf(run.sliced(at, length)));
        at += length;
    }
    return cells;
}

bool isNumber(const Symbol& symbol) {
    return !symbol.empty() &&
           std::ranges::all_of(symbol, [](char digit) { return digit >= '0' && digit <= '9'; });
}

bool meansEmpty(const Symbol& symbol) {
    static const std::set<Symbol> empties{"",  ".", "-", "_", "0",     "○",   "□",  "◯",   "☐",
                                          "·", "–", "—", "−", "false", "off", "no", "cdot"};
    return empties.contains(symbol);
}

bool isSequence(std::span<const Symbol> cells) {
    const auto place = [](const Symbol& symbol) {
        const std::size_t digits = symbol.find_last_not_of("0123456789") + 1;
        if (digits < symbol.size() && symbol.size() - digits < 6)
            return std::stoi(symbol.substr(digits));
        return symbol.size() == 1 && symbol[0] >= 'a' && symbol[0] <= 'z' ? symbol[0] - 'a' + 1
                                                                          : -1;
    };
    if (cells.size() < 2)
        return false;
    const int first = place(cells.front());
    const int last = place(cells.back());
    for (int index = 0; index < std::ssize(cells); ++index)
        if (place(cells[index]) != (first < last ? first + index : first - index))
            return false;
    return std::min(first, last) == 0 || std::min(first, last) == 1;
}

bool looksLikeTiles(std::span<const Symbol> cells) {
    if (std::ranges::all_of(
            cells, [](const Symbol& symbol) { return isNumber(symbol) || meansEmpty(symbol); }))
        return !cells.empty();
    const auto isProse = [](const Symbol& symbol) {
        return symbol.size() > 1 && symbol[0] >= 'a' && symbol[0] <= 'z' && !isWord(symbol);
    };
    if (cells.size() <= 2 && std::ranges::any_of(cells, isProse))
        return false; // a short title
    std::set<Symbol> distinct;
    return std::ranges::all_of(cells, [&](const Symbol& symbol) {
        distinct.insert(symbol);
        return distinct.size() <= 2;
    });
}

bool isRuleLine(const Row& row) {
    static const QRegularExpression rule(
        R"(^[\s|,;:+]*+(?:[-=_~–—\x{2500}-\x{257f}][-=_~–—\x{2500}-\x{257f}\s|,;:+]*+)?$)");
    const auto has = [&](char symbol) { return row.text.contains(symbol); };
    // Where + and - are the tiles, no + stands at each end with a run of - between.
    const bool corners = row.text.trimmed().startsWith("+-") && row.text.trimmed().endsWith("-+");
    return row.text.contains(rule) && (!has('+') || corners || row.text.contains("-+-"));
}

std::vector<Row> splitCells(const std::vector<Line>& lines) {
    std::vector<Row> whole;
    for (const Line& line : lines) {
        QString text = QString(line.text).replace("\"\"", " ").remove('"');
        whole.push_back({line.number, cellsOf(text), text});
    }
    constexpr QStringView separators = u"/;|, ";
    const auto holdsTiles = [&](const Row& row) {
        return row.width() > 1 &&
               (looksLikeTiles(row.cells) || !splitBoard(row, separators, false).empty());
    };
    const bool alone = std::ranges::count_if(whole, holdsTiles) <= 1;

    std::vector<Row> rows;
    for (Row& row : whole) {
        std::vector<Row> board = splitBoard(row, alone ? separators : separators.first(2), alone);
        if (board.empty()) {
            rows.push_back(std::move(row));
            continue;
        }
        std::ranges::move(board, std::back_inserter(rows));
        rows.emplace_back();
    }
    dropSpareCells(rows);
    return rows;
}

} // namespace lightsout::text
