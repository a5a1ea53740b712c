#include "core/game/lettering.h"

#include <array>
#include <map>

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

} // namespace lightsout
