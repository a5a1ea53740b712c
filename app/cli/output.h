#pragma once

#include "core/board/board.h"
#include "core/board/puzzle.h"

#include <QJsonArray>
#include <QString>

// Standard output. Boards are written row by row, since one can be a hundred megabytes.
namespace lightsout::cli {

void print(std::string_view text);
/// Control characters become spaces, so that no title or argument can drive the terminal.
std::string forTerminal(QString text);
void printLine(const QString& text = {});
/// With a dot for each zero, if the board holds marks and not values.
void printBoard(const QString& heading, const Board& board, bool marks = false);
/// Its title, board, locks and target, as they were read.
void printPuzzle(const Puzzle& puzzle);
void printLocks(const Rules& rules);
void printWitness(const Puzzle& puzzle, const Board& witness);
/// False if anything could not be written.
bool flushOutput();

/// One JSON object on one line, ended when this goes out of scope.
class JsonLine {
public:
    JsonLine() { print("{"); }
    JsonLine(const JsonLine&) = delete;
    JsonLine& operator=(const JsonLine&) = delete;
    ~JsonLine() { print("}\n"); }

    void flag(std::string_view key, bool value);
    void number(std::string_view key, std::optional<long long> value);
    void text(std::string_view key, const std::string& value);
    void array(std::string_view key, const QJsonArray& values);
    void rows(std::string_view key, const Board& board);
    void boards(std::string_view key, const std::vector<Board>& boards);

private:
    void begin(std::string_view key);

    bool empty_ = true;
};

} // namespace lightsout::cli
