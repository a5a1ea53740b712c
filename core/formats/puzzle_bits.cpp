#include "core/formats/puzzle_bits.h"

#include "core/board/limits.h"
#include "core/formats/characters.h"
#include "core/formats/puzzle_file.h"
#include "core/formats/rule_text.h"

#include <algorithm>
#include <array>
#include <bit>

namespace lightsout {
namespace {

// These numbers are part of the format.
constexpr std::array<std::string_view, 5> patternCodes{"plus", "x", "square", "knight", "line"};
enum PatternCode { StencilCode = 5, LinksCode = 6 };
enum BoardCode { BlankCode, FullCode, TilesCode };

int bitsFor(int count) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(count - 1)));
}

class Writer {
public:
    std::vector<int> digits;

    void bits(int value, int count) {
        for (; count > 0; --count, ++written_) {
            if (written_ % 5 == 0)
                digits.push_back(0);
            digits.back() |= (value >> (count - 1) & 1) << (4 - written_ % 5);
        }
    }
    /// Three bits at a time, lowest first, each followed by whether more come.
    void number(std::size_t value) {
        bits(static_cast<int>(value % 8 * 2 + (value >= 8 ? 1 : 0)), 4);
        if (value >= 8)
            number(value / 8);
    }
    void size(Size size) {
        number(size.width);
        number(size.height);
    }
    void tiles(const Board& board, int colors) {
        for (const int value : board.values())
            bits(value, bitsFor(colors));
    }
    void board(const Board& board, const Rules& rules) {
        const BoardCode code = board.isBlank()          ? BlankCode
                               : board == rules.allOn() ? FullCode
                                                        : TilesCode;
        bits(code, 2);
        if (code == TilesCode)
            tiles(board, rules.colors());
    }
    void text(const std::string& text) {
        number(text.size());
        for (const char byte : text)
            bits(static_cast<unsigned char>(byte), 8);
    }
    void pattern(const Pattern& pattern, int area) {
        const auto byName = [&] {
            bits(static_cast<int>(std::ranges::find(patternCodes, nameOf(pattern)) -
                                  patternCodes.begin()),
                 3);
        };
        match(
            pattern, [&](const Stencil& own) { nameOf(pattern).empty() ? stencil(own) : byName(); },
            [&](Lines) { byName(); }, [&](const Links& own) { links(own, area); });
    }

private:
    void stencil(const Stencil& stencil) {
        bits(StencilCode, 3);
        size(stencil.cells.size());
        tiles(stencil.cells, 2);
    }
    void links(const Links& links, int area) {
        bits(LinksCode, 3);
        number(links.size());
        for (const auto& [pressed, reached] : links) {
            bits(pressed, bitsFor(area));
            number(reached.size());
            for (const int tile : reached)
                bits(tile, bitsFor(area));
        }
    }
    std::size_t written_ = 0;
};

/// After a fault it reads zeros, so the caller need look only once, at the end.
class Reader {
public:
    explicit Reader(const std::vector<int>& digits) : digits_(digits) {}

    bool failed() const { return failed_; }
    int bits(int count) {
        int value = 0;
        for (; count > 0 && expect(left() > 0); --count, ++read_)
            value = value * 2 + (digits_[read_ / 5] >> (4 - read_ % 5) & 1);
        return value;
    }
    int number(int most) {
        int value = 0;
        for (int shift = 0, group = 1; group % 2 == 1 && expect(shift < 24); shift += 3) {
            group = bits(4);
            value += group / 2 << shift;
        }
        return expect(value <= most) ? value : 0;
    }
    Size size(int most) {
        const int width = number(most);
        return {width, number(most)};
    }
    Board tiles(Size size, int colors) {
        if (!expect(left() >= 1LL * size.area() * bitsFor(colors)))
            return {};
        Board board(size);
        for (std::uint8_t& value : board.values())
            value = bits(bitsFor(colors));
        return board;
    }
    Board board(const Rules& rules) {
        const int code = bits(2);
        expect(code <= TilesCode);
        return code == TilesCode  ? tiles(rules.size(), rules.colors())
               : code == FullCode ? rules.allOn()
                                  : rules.blank();
    }
    std::string text() {
        std::string text(number(bytesPerCharacter * limits::messageLength), ' ');
        for (char& byte : text)
            byte = static_cast<char>(bits(8));
        return QString::fromStdString(text).toStdString(); // mends bytes that are not UTF-8
    }
    Pattern pattern(int area) {
        const int code = bits(3);
        if (code == StencilCode)
            return Stencil{tiles(size(limits::stencilSide), 2)};
        if (code != LinksCode)
            return *patternNamed(patternCodes[expect(code < StencilCode) ? code : 0]);
        Links links;
        for (int count = number(area); count > 0 && !failed_; --count) {
            std::vector<int>& reached = links[bits(bitsFor(area))];
            for (int rest = number(area); rest > 0 && !failed_; --rest)
                reached.push_back(bits(bitsFor(area)));
        }
        return links;
    }

private:
    long long left() const { return 5 * std::ssize(digits_) - read_; }
    bool expect(bool condition) {
        failed_ |= !condition;
        return !failed_;
    }

    const std::vector<int>& digits_;
    long long read_ = 0;
    bool failed_ = false;
};

} // namespace

std::vector<int> packPuzzle(const Puzzle& puzzle) {
    const auto& [size, colors, pattern, wrap, shape, locked, grid, amounts, moves, appearance] =
        puzzle.rules.spec();
    const bool hasWords = puzzle.caption != Caption() || !puzzle.picture.isEmpty();
    Writer writer;
    writer.size(size);
    writer.number(colors - limits::fewestColors);
    for (const bool flag : {wrap.x, wrap.y, shape.has_value(), hasWords})
        writer.bits(flag ? 1 : 0, 1);
    writer.pattern(pattern, size.area());
    if (shape)
        writer.tiles(*shape, 2);
    if (formatVersionFor(puzzle.rules) >= 2)
        writer.tiles(*locked, 2);
    writer.board(puzzle.start, puzzle.rules);
    writer.board(puzzle.target, puzzle.rules);
    if (hasWords)
        for (const auto* text : {&puzzle.picture.name, &puzzle.caption.title,
                                 &puzzle.caption.author, &puzzle.caption.message})
            writer.text(*text);
    return writer.digits;
}

Result<Puzzle> unpackPuzzle(const std::vector<int>& digits, int version) {
    Reader reader(digits);
    RuleSpec spec;
    spec.size = reader.size(limits::classicSide);
    spec.colors = limits::fewestColors + reader.number(limits::mostColors);
    spec.wrap = {reader.bits(1) == 1, reader.bits(1) == 1};
    const bool hasShape = reader.bits(1) == 1;
    const bool hasWords = reader.bits(1) == 1;
    spec.pattern = reader.pattern(spec.size.area());
    if (hasShape)
        spec.shape = reader.tiles(spec.size, 2);
    if (version >= 2)
        spec.locked = reader.tiles(spec.size, 2);
    const Result<Rules> rules =
        reader.failed() ? Error(Fault::CodeDamaged) : Rules::make(std::move(spec));
    if (!rules)
        return rules.error();

    Puzzle puzzle{*rules, reader.board(*rules), reader.board(*rules)};
    if (hasWords)
        for (auto* text : {&puzzle.picture.name, &puzzle.caption.title, &puzzle.caption.author,
                           &puzzle.caption.message})
            *text = reader.text();
    if (reader.failed() || rules->check(puzzle.start) || rules->check(puzzle.target))
        return Error(Fault::CodeDamaged);
    if (auto error = checkExtras(puzzle))
        return *error;
    return puzzle;
}

} // namespace lightsout
