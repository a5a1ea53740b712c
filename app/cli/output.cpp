#include "app/cli/output.h"

#include "core/board/limits.h"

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
