#include "core/edit/lettering.h"

#include <array>
#include <map>
#include <sstream>

namespace lightsout {
namespace {

constexpr int letterHeight = 5;

// clang-format off
const std::map<char, std::string_view> letters{
    {'A', "010/101/111/101/101"}, {'B', "110/101/110/101/110"}, {'C', "011/100/100/100/011"},
    {'D', "110/101/101/101/110"}, {'E', "111/100/110/100/111"}, {'F', "111/100/110/100/100"},
    {'G', "0111/1000/1011/1001/0110"}, {'H', "101/101/111/101/101"}, {'I', "111/010/010/010/111"},
    {'J', "001/001/001/101/010"}, {'K', "101/101/110/101/101"}, {'L', "100/100/100/100/111"},
    {'M', "10001/11011/10101/10001/10001"}, {'N', "1001/1101/1011/1001/1001"},
    {'O', "010/101/101/101/010"}, {'P', "110/101/110/100/100"}, {'Q', "0110/1001/1001/1010/0101"},
    {'R', "110/101/110/101/101"}, {'S', "011/100/010/001/110"}, {'T', "111/010/010/010/010"},
    {'U', "101/101/101/101/111"}, {'V', "101/101/101/101/010"},
    {'W', "10001/10001/10101/11011/10001"}, {'X', "101/101/010/101/101"},
    {'Y', "101/101/010/010/010"}, {'Z', "111/001/010/100/111"}, {'0', "111/101/101/101/111"},
    {'1', "010/110/010/010/111"}, {'2', "110/001/010/100/111"}, {'3', "110/001/010/001/110"},
    {'4', "101/101/111/001/001"}, {'5', "111/100/110/001/110"}, {'6', "011/100/111/101/111"},
    {'7', "111/001/010/010/010"}, {'8', "111/101/111/101/111"}, {'9', "111/101/111/001/110"},
    {'!', "1/1/1/0/1"}, {'?', "110/001/010/000/010"}, {'+', "000/010/111/010/000"},
    {'-', "00/00/11/00/00"}, {'.', "0/0/0/0/1"}, {' ', "0/0/0/0/0"}};
// clang-format on

char upper(char character) {
    return character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A')
                                                : character;
}

} // namespace

bool canLetter(char character) {
    return letters.contains(upper(character));
}

Board lettering(std::string_view word) {
    std::array<std::string, letterHeight> rows;
    for (const char character : word) {
        if (!canLetter(character))
            continue;
        const Board letter = *Board::fromRows(letters.at(upper(character)));
        for (int row = 0; row < letterHeight; ++row)
            rows[row] += (rows[row].empty() ? "" : "0") + letter.rowText(row);
    }
    std::string text;
    for (const std::string& row : rows)
        text += (text.empty() ? "" : "/") + row;
    return Board::fromRows(text).value_or(Board());
}

Board lettering(std::string_view words, int width) {
    std::vector<std::string> lines;
    std::istringstream stream{std::string(words)};
    for (std::string word; stream >> word;) {
        if (!lines.empty() && lettering(lines.back() + ' ' + word).size().width <= width)
            lines.back() += ' ' + word;
        else
            lines.push_back(word);
    }
    if (lines.empty())
        return {};
    Size size{0, static_cast<int>(lines.size()) * (letterHeight + 1) - 1};
    for (const std::string& line : lines)
        size.width = std::max(size.width, lettering(line).size().width);
    Board board(size);
    for (int top = 0; const std::string& line : lines) {
        const Board drawn = lettering(line);
        const Size own = drawn.size();
        for (const int tile : drawn.nonZeroTiles())
            board.set(size.tileAt((size.width - own.width) / 2 + own.columnOf(tile),
                                  top + own.rowOf(tile)),
                      1);
        top += letterHeight + 1;
    }
    return board;
}

std::optional<int> roomForLettering(const Board& board, Size size, int value) {
    const Size whole = board.size();
    const int left = whole.width / 2 - size.width / 2;
    const auto isClear = [&](int top) {
        const int ground = board[whole.tileAt(left, top)];
        for (int row = top - 1; row <= top + size.height; ++row)
            for (int column = left - 1; column <= left + size.width; ++column)
                if (whole.contains(column, row) && board[whole.tileAt(column, row)] != ground)
                    return false;
        return ground != value;
    };
    if (size.width <= whole.width && size.height <= whole.height)
        for (int top = whole.height / 2 - size.height / 2; top + size.height <= whole.height; ++top)
            if (isClear(top))
                return whole.tileAt(whole.width / 2, top + size.height / 2);
    return std::nullopt;
}

} // namespace lightsout
