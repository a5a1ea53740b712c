#include "ui/words/wording.h"

#include <QLocale>

#include <cmath>

namespace lightsout {
namespace {

struct PresetWords {
    QString title;
    QString description;
};

PresetWords wordsFor(std::string_view name) {
    const std::map<std::string_view, PresetWords> words{
        {"classic", {Text::tr("Classic"), Text::tr("The 1995 toy: turn every light off.")}},
        {"dragon-age",
         {Text::tr("Portrait"), Text::tr("Uncover the duke, by the rules of Dragon Age II.")}},
        {"black-and-white",
         {Text::tr("Black and White"), Text::tr("Start blank and copy a pattern.")}},
        {"mini", {Text::tr("Mini"), Text::tr("A small board whose edges meet.")}},
        {"2000", {Text::tr("2000"), Text::tr("Each tile steps through three colours.")}},
        {"deluxe", {Text::tr("Deluxe"), Text::tr("Six by six, with one solution to every board.")}},
        {"deluxe-x", {Text::tr("Deluxe X"), Text::tr("A press reaches its diagonal neighbours.")}},
        {"merlin",
         {Text::tr("Merlin"), Text::tr("Every tile has its own effect. Light the ring.")}},
        {"knight", {Text::tr("Knight"), Text::tr("A press reaches a knight’s move away.")}},
        {"alien-tiles",
         {Text::tr("Alien Tiles"), Text::tr("Whole rows and columns, in four colours.")}},
        {"ring", {Text::tr("Ring"), Text::tr("Eight lamps around a hole.")}},
        {"linked-cubes",
         {Text::tr("Linked Cubes"), Text::tr("One row that turns in four steps.")}}};
    const auto found = words.find(name);
    return found == words.end() ? PresetWords{QString::fromUtf8(name), {}} : found->second;
}

struct PatternWords {
    QString name;
    QString reach; // what a press changes
};

PatternWords stencilWords(std::string_view name) {
    if (name == "plus")
        return {{}, Text::tr("a tile and its neighbours")};
    if (name == "x")
        return {Text::tr("diagonal presses"), Text::tr("a tile and its diagonal neighbours")};
    if (name == "square")
        return {Text::tr("square presses"), Text::tr("a tile and the eight around it")};
    if (name == "knight")
        return {Text::tr("knight’s moves"), Text::tr("a tile and those a knight’s move away")};
    return {Text::tr("own pattern"), Text::tr("a pattern of tiles around it")};
}

PatternWords patternWords(const Pattern& pattern) {
    return match(
        pattern, [&](const Stencil&) { return stencilWords(nameOf(pattern)); },
        [](Lines) {
            return PatternWords{Text::tr("rows and columns"), Text::tr("a whole row and column")};
        },
        [](const Links&) {
            return PatternWords{Text::tr("linked tiles"), Text::tr("the tiles on its little map")};
        });
}

} // namespace

QString pressesText(int count) {
    return count == 1 ? Text::tr("1 press") : Text::tr("%n presses", nullptr, count);
}

QString tilesText(int count) {
    return count == 1 ? Text::tr("1 tile") : Text::tr("%n tiles", nullptr, count);
}

QString timeText(int seconds) {
    const auto twoDigits = [](int number) {
        return QString::number(number).rightJustified(2, '0');
    };
    const QString minutes =
        seconds < 3600 ? QString::number(seconds / 60)
                       : QString::number(seconds / 3600) + ':' + twoDigits(seconds / 60 % 60);
    return minutes + ':' + twoDigits(seconds % 60);
}

QString sizeText(Size size) {
    return QString("%1×%2").arg(size.width).arg(size.height);
}

QString tileName(const Layout& layout, int tile) {
    const auto [row, column] = layout.nameOf(tile);
    return Text::tr("Row %1, column %2").arg(row).arg(column);
}

QString stepText(const Layout& layout, const Board& presses, int tile) {
    QString name = tileName(layout, tile);
    if (presses[tile] <= 1)
        return name;
    return (presses[tile] == 2 ? Text::tr("%1, twice")
                               : Text::tr("%1, %n times", nullptr, presses[tile]))
        .arg(name);
}

QString countText(const HugeCount& count) {
    if (count.log10() < 12)
        return QLocale().toString(QString::fromStdString(count.decimal()).toLongLong());
    QString power;
    for (const QChar digit : QString::number(std::lround(count.log10())))
        power += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return Text::tr("about 10%1").arg(power);
}

QString solvableText(const HugeCount& oneIn) {
    return oneIn.isOne() ? Text::tr("Every board can be solved.")
                         : Text::tr("1 in %1 boards can be solved.").arg(countText(oneIn));
}

QString rulesText(const Rules& rules) {
    const auto& [size, colors, pattern, wrap, shape, locked, grid, amounts, moves, appearance] =
        rules.spec();
    QStringList parts{sizeText(size)};
    if (colors > 2)
        parts << Text::tr("%n colours", nullptr, colors);
    if (pattern != plusPattern())
        parts << patternWords(pattern).name;
    if (wrap.any())
        parts << Text::tr("wrapped");
    if (shape)
        parts << Text::tr("with holes");
    if (locked)
        parts << (locked->sum() == 1 ? Text::tr("1 lock")
                                     : Text::tr("%n locks", nullptr, locked->sum()));
    return parts.join(", ");
}

QStringList difficultyTexts() {
    return {Text::tr("Easy"), Text::tr("Medium"), Text::tr("Hard"), Text::tr("Expert")};
}

QString presetTitle(std::string_view name) {
    return wordsFor(name).title;
}

QString presetDescription(std::string_view name) {
    return wordsFor(name).description;
}

QString goalText(const Puzzle& puzzle) {
    switch (puzzle.goal()) {
    case Goal::AllOff:
        return Text::tr("Turn every light off.");
    case Goal::AllOn:
        return puzzle.rules.colors() == 2
                   ? Text::tr("Turn every light on.")
                   : Text::tr("Bring every tile to %1.").arg(puzzle.rules.colors() - 1);
    case Goal::Reveal:
        return Text::tr("Uncover the whole picture.");
    case Goal::Match:
        break;
    }
    return Text::tr("Make the board match the goal.");
}

QString mannerText(const Win& win) {
    return win.stars() == 0 ? Text::tr("it played itself")
           : win.helped     ? Text::tr("with Hint or Solution")
           : win.nudged     ? Text::tr("with a little help")
           : win.flawless   ? Text::tr("flawless first try")
                            : QString();
}

QString locksText() {
    return Text::tr("Locked tiles change, but cannot be pressed.");
}

QString pressText(const Rules& rules) {
    const QString reach = patternWords(rules.pattern()).reach;
    if (rules.colors() > 2)
        return Text::tr("A press adds 1 to %1, and after %2 comes 0.")
            .arg(reach)
            .arg(rules.colors() - 1);
    return (rules.wrap().any() ? Text::tr("A press flips %1, across the edges too.")
                               : Text::tr("A press flips %1."))
        .arg(reach);
}

QString chaseText(const ChaseStep& step, const Rules& rules) {
    switch (step.reason) {
    case ChaseStep::Reason::UnderWrongTile:
        return Text::
            tr("Row %1 still has a wrong tile. Press under it: that leaves the rows above alone.")
                .arg(rules.grid().rowOf(*step.tile));
    case ChaseStep::Reason::FromTable:
        return Text::tr("Only the bottom row was left, as %1. For that, the table says to press "
                        "column %2 of the top row.")
            .arg(QString::fromStdString(step.bottom.text()).left(30))
            .arg(*step.tile + 1);
    case ChaseStep::Reason::Unwinnable:
        return Text::tr("The bottom row is not in the table, so this board cannot be won.");
    case ChaseStep::Reason::Won:
        break;
    }
    return Text::tr("Solved. The same steps clear any board that can be cleared.");
}

QString solutionText(const Solution& solution) {
    return (solution.shortest ? Text::tr("Shortest solution: %1.")
                              : Text::tr("Solution: %1, not proven shortest."))
        .arg(pressesText(solution.length()));
}

QString witnessText(const Board& witness, const Board& board, const Board& target, int colors) {
    const int now = weightedSum(witness, board, colors);
    if (colors == 2)
        return now == 1
                   ? Text::tr("Every press flips an even number of the marked tiles. An odd number "
                              "of them are lit, so it stays odd, but the goal has an even number.")
                   : Text::tr(
                         "Every press flips an even number of the marked tiles. An even number of "
                         "them are lit, so it stays even, but the goal has an odd number.");
    return Text::tr("Multiply each marked tile by its mark, add up, and divide by %1. No press "
                    "changes the remainder. It is %2 here, but %3 in the goal.")
        .arg(colors)
        .arg(now)
        .arg(weightedSum(witness, target, colors));
}

} // namespace lightsout
