#include "core/formats/text/labels.h"

#include <algorithm>

namespace lightsout::text {
namespace {

bool couldBeValues(std::span<const Symbol> cells, int colors) {
    return std::ranges::all_of(cells, [=](const Symbol& cell) {
        return cell.size() == 1 && cell[0] >= '0' && cell[0] < '0' + colors;
    });
}

bool holdsTiles(const Row& row) {
    const bool isOneWord =
        !looksLikeTiles(row.cells) &&
        std::ranges::all_of(row.text.trimmed(), [](QChar each) { return each.isLetter(); });
    return row.width() > 1 && !isOneWord && !isRuleLine(row) &&
           looksLikeTiles(std::span(row.cells).subspan(1, std::max(1, row.width() - 2)));
}

/// The labels in a line of them, which may begin with a corner cell.
std::span<const Symbol> columnLabels(const Row& row) {
    const std::span<const Symbol> cells = row.cells;
    if (isSequence(cells))
        return cells;
    return cells.size() > 2 && !isNumber(cells[0]) && isSequence(cells.subspan(1))
               ? cells.subspan(1)
               : cells.first(0);
}

/// Whether two letters, such as "a b", are the tiles of the rows nearby.
bool isSharedBy(std::span<const Symbol> labels, const Row& other) {
    return !isNumber(labels[0]) && labels.size() == 2 &&
           std::ranges::all_of(other.cells, [&](const Symbol& cell) {
               return cell == labels[0] || cell == labels[1];
           });
}

/// Returns how many columns were labelled, or 0.
int dropColumnLabels(std::vector<Row>& rows, int colors) {
    std::vector<Row*> table;
    for (Row& row : rows)
        if (holdsTiles(row) || !columnLabels(row).empty())
            table.push_back(&row);
    int labelled = 0;
    std::vector<Symbol> header;
    for (std::size_t index = 0; index < table.size() && table.size() > 1; ++index) {
        Row& row = *table[index];
        const std::span<const Symbol> labels = columnLabels(row);
        const Row& neighbour = *table[index + 1 < table.size() ? index + 1 : index - 1];
        const auto isRowLikeThis = [&](const Row* other) {
            return other->width() >= std::ssize(labels) && looksLikeTiles(other->cells);
        };
        const bool atEdge =
            !labels.empty() && (std::ranges::equal(labels, header) || !isNumber(labels[0]) ||
                                std::ranges::none_of(std::span(table).first(index), isRowLikeThis));
        if (!atEdge || isSharedBy(labels, neighbour))
            continue;
        const bool couldBeRow =
            couldBeValues(row.cells, colors) && row.width() + 1 != neighbour.width();
        if ((couldBeRow && !std::ranges::equal(labels, header)) ||
            std::ssize(labels) + 2 < neighbour.width() || std::ssize(labels) > neighbour.width())
            continue;
        header.assign(labels.begin(), labels.end());
        labelled = static_cast<int>(labels.size());
        row.cells.clear();
        row.text = "==";
    }
    return labelled;
}

/// The second line of a Markdown table is never a row, and neither is an empty heading above it.
void dropTableHeads(std::vector<Row>& rows) {
    for (std::size_t index = 1; index < rows.size(); ++index) {
        Row& head = rows[index - 1];
        Row& rule = rows[index];
        const bool opensTable = index == 1 || !rows[index - 2].text.contains('|');
        if (!opensTable || !isRuleLine(rule) || !rule.text.contains('|') ||
            !rule.text.contains('-'))
            continue;
        if (head.text == "==" || rule.text.contains("--")) {
            rule.cells.clear();
            if (isRuleLine(head))
                head.cells.clear();
        }
    }
}

/// Numbers in an odd place for labels are more likely values that need more colours.
bool seemsValues(std::span<const Symbol> labels, const Row& row, bool left) {
    const bool unbroken = isNumber(row.text.trimmed().toStdString());
    const bool countsDown = labels.front() > labels.back();
    return unbroken || ((!left || countsDown) && couldBeValues(labels, 3));
}

void dropRowLabels(std::span<Row* const> table, int labelledColumns, int colors) {
    for (const bool left : {true, false}) {
        std::vector<Symbol> labels;
        for (const Row* row : table)
            labels.push_back(left ? row->cells.front() : row->cells.back());
        const bool spare = labelledColumns > 0 && table[0]->width() > labelledColumns;
        const bool countsRows = isSequence(labels) || (spare && labels.size() == 1);
        if (table[0]->width() < 2 || !countsRows)
            continue;
        if (!spare && (labelledColumns > 0 || couldBeValues(labels, colors) ||
                       seemsValues(labels, *table[0], left) ||
                       (labels.size() == 2 && isSharedBy(labels, *table[0]) &&
                        isSharedBy(labels, *table[1]))))
            continue;
        for (Row* row : table)
            row->cells.erase(left ? row->cells.begin() : row->cells.end() - 1);
    }
}

} // namespace

void dropLabels(std::vector<Row>& rows, int colors) {
    const int labelledColumns = dropColumnLabels(rows, colors);
    dropTableHeads(rows);
    // Labels count on through blank lines, or begin again with each board.
    for (const bool throughBlanks : {true, false}) {
        std::vector<Row*> table;
        const auto finish = [&] {
            if (!table.empty())
                dropRowLabels(table, labelledColumns, colors);
            table.clear();
        };
        for (Row& row : rows) {
            const bool blank = row.text.trimmed().isEmpty();
            const bool goesOn =
                holdsTiles(row) && !table.empty() && row.width() == table[0]->width();
            if (blank ? !throughBlanks : !isRuleLine(row) && !goesOn)
                finish();
            if (holdsTiles(row))
                table.push_back(&row);
        }
        finish();
    }
}

} // namespace lightsout::text
