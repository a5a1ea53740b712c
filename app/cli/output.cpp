#include "app/cli/output.h"

#include "core/board/limits.h"
#include "ui/words/wording.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cstdio>

namespace lightsout::cli {
namespace {

void printRows(const Board& board) {
    for (int row = 0; row < board.size().height; ++row) {
        print(row == 0 ? "[\"" : "\",\"");
        print(board.rowText(row));
    }
    print("\"]");
}

} // namespace

void print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

std::string forTerminal(QString text) {
    for (QChar& character : text)
        if (character.category() == QChar::Other_Control && character != '\n')
            character = ' ';
    return text.toStdString();
}

void printLine(const QString& text) {
    print(forTerminal(text) + '\n');
}

void printBoard(const QString& heading, const Board& board, bool marks) {
    printLine(heading);
    const bool spaced = board.size().width <= limits::side;
    for (int row = 0; row < board.size().height; ++row) {
        std::string digits = board.rowText(row);
        if (marks)
            std::ranges::transform(digits, digits.begin(),
                                   [](char digit) { return digit == '0' ? '.' : digit; });
        if (spaced) {
            print(" ");
            for (const char digit : digits)
                print(std::string{' ', digit});
        } else {
            print(digits);
        }
        print("\n");
    }
}

void printPuzzle(const Puzzle& puzzle) {
    if (!puzzle.caption.title.empty())
        printLine(
            Text::tr("Title: %1").arg(QString::fromStdString(puzzle.caption.title).simplified()));
    printBoard(Text::tr("Board as read: %1").arg(rulesText(puzzle.rules)), puzzle.start);
    printLocks(puzzle.rules);
    if (puzzle.goal() == Goal::Match)
        printBoard('\n' + Text::tr("Target to be matched:"), puzzle.target);
    else
        printLine('\n' + Text::tr("Target: every tile at %1.").arg(puzzle.target.highest()));
    printLine();
}

void printLocks(const Rules& rules) {
    if (rules.hasLocks())
        printBoard(Text::tr("Locked tiles:"), *rules.spec().locked, true);
}

void printWitness(const Puzzle& puzzle, const Board& witness) {
    printLine(Text::tr("There is no solution.") + ' ' +
              witnessText(witness, puzzle.start, puzzle.target, puzzle.rules.colors()));
    printBoard(Text::tr("Witness, the marked tiles:"), witness, true);
}

bool flushOutput() {
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

void JsonLine::flag(std::string_view key, bool value) {
    begin(key);
    print(value ? "true" : "false");
}

void JsonLine::number(std::string_view key, std::optional<long long> value) {
    begin(key);
    print(value ? std::to_string(*value) : "null");
}

void JsonLine::text(std::string_view key, const std::string& value) {
    begin(key);
    const QByteArray array =
        QJsonDocument(QJsonArray{QString::fromStdString(value)}).toJson(QJsonDocument::Compact);
    print(array.sliced(1, array.size() - 2).toStdString());
}

void JsonLine::array(std::string_view key, const QJsonArray& values) {
    begin(key);
    print(QJsonDocument(values).toJson(QJsonDocument::Compact).toStdString());
}

void JsonLine::rows(std::string_view key, const Board& board) {
    begin(key);
    printRows(board);
}

void JsonLine::boards(std::string_view key, const std::vector<Board>& boards) {
    begin(key);
    print("[");
    for (const Board& board : boards) {
        print(&board == boards.data() ? "" : ",");
        printRows(board);
    }
    print("]");
}

void JsonLine::begin(std::string_view key) {
    print(std::exchange(empty_, false) ? "\"" : ",\"");
    print(key);
    print("\":");
}

} // namespace lightsout::cli
