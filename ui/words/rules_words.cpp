#include "ui/words/rules_words.h"

#include "ui/words/wiring_words.h"

namespace lightsout {
namespace {

struct PatternWords {
    QString name;
    QString flips;   // what a press does with two colours
    QString changes; // and with more
};

PatternWords stencilWords(std::string_view name) {
    if (name == "plus")
        return {{},
                Text::tr("A press flips a tile and its neighbours."),
                Text::tr("A press changes a tile and its neighbours.")};
    if (name == "x")
        return {Text::tr("diagonal presses"),
                Text::tr("A press flips a tile and its diagonal neighbours."),
                Text::tr("A press changes a tile and its diagonal neighbours.")};
    if (name == "square")
        return {Text::tr("square presses"),
                Text::tr("A press flips a tile and the eight around it."),
                Text::tr("A press changes a tile and the eight around it.")};
    if (name == "knight")
        return {Text::tr("knight’s moves"),
                Text::tr("A press flips a tile and those a knight’s move away."),
                Text::tr("A press changes a tile and those a knight’s move away.")};
    return {Text::tr("own reach"), Text::tr("A press flips certain tiles around it."),
            Text::tr("A press changes certain tiles around it.")};
}

PatternWords linkWords(const Rules& rules) {
    const int levers = static_cast<int>(rules.levers().size());
    const QString name =
        levers == 0   ? (rules.layout().grid() ? Text::tr("linked tiles") : Text::tr("linked"))
        : levers == 1 ? Text::tr("1 lever")
                      : Text::tr("%n levers", nullptr, levers);
    if (hasLittleMaps(rules))
        return {name, Text::tr("A press flips the tiles on its little map."),
                Text::tr("A press changes the tiles on its little map.")};
    return {name, Text::tr("A press flips whatever it is wired to."),
            Text::tr("A press changes whatever it is wired to.")};
}

PatternWords patternWords(const Rules& rules) {
    return match(
        rules.pattern(), [&](const Stencil&) { return stencilWords(nameOf(rules.pattern())); },
        [](Lines) {
            return PatternWords{Text::tr("rows and columns"),
                                Text::tr("A press flips a whole row and column."),
                                Text::tr("A press changes a whole row and column.")};
        },
        [&](const Links&) { return linkWords(rules); });
}

/// How far a press takes each tile that it changes.
QString stepOfPressText(const Rules& rules) {
    const bool hasAmounts = !rules.spec().amounts.empty();
    if (hasPointers(rules))
        return hasAmounts ? Text::tr("The sign + means clockwise, and − means back.")
                          : Text::tr("Each turns one step clockwise.");
    return (hasAmounts ? Text::tr("Each gains its amount, and after %1 comes 0.")
                       : Text::tr("Each gains 1, and after %1 comes 0."))
        .arg(rules.colors() - 1);
}

} // namespace

QString sizeText(Size size) {
    return QString("%1×%2").arg(size.width).arg(size.height);
}

QString sizeText(const Rules& rules) {
    const RuleSpec& spec = rules.spec();
    return spec.grid == Grid::Square ? sizeText(spec.size)
                                     : Text::tr("size %1").arg(spec.size.width);
}

QString gridTitle(Grid grid) {
    switch (grid) {
    case Grid::Hex:
        return Text::tr("Hexagon");
    case Grid::Triangle:
        return Text::tr("Triangle");
    case Grid::Ring:
        return Text::tr("Ring");
    case Grid::Cube:
        return Text::tr("Cube");
    case Grid::Square:
        break;
    }
    return Text::tr("Square");
}

QString rulesText(const Rules& rules) {
    const auto& [size, colors, pattern, wrap, shape, locked, grid, amounts, moves, appearance] =
        rules.spec();
    const bool isCounted = rules.isFree() || (size.height == 1 && !rules.levers().empty());
    QStringList parts{grid != Grid::Square
                          ? Text::tr("%1 of size %2").arg(gridTitle(grid)).arg(size.width)
                      : isCounted && rules.tileCount() > 1 ? tileCountText(rules)
                                                           : sizeText(size)};
    if (colors > 2)
        parts << (hasPointers(rules) ? Text::tr("%n directions", nullptr, colors)
                                     : Text::tr("%n colours", nullptr, colors));
    if (pattern != plusPattern())
        parts << patternWords(rules).name;
    if (moves != MoveRule::Any)
        parts << (moves == MoveRule::Lit      ? Text::tr("lit only")
                  : moves == MoveRule::Unlit  ? Text::tr("unlit only")
                  : moves == MoveRule::Toggle ? Text::tr("toggle")
                                              : Text::tr("toggle, unlit first"));
    if (appearance.hidesWires)
        parts << Text::tr("secret wires");
    if (wrap.any())
        parts << Text::tr("wrapped");
    if (shape)
        parts << Text::tr("with holes");
    if (locked)
        parts << (locked->sum() == 1 ? Text::tr("1 lock")
                                     : Text::tr("%n locks", nullptr, locked->sum()));
    return parts.join(", ");
}

QString sameText(const Rules& rules) {
    return hasPointers(rules) ? Text::tr("Any one direction") : Text::tr("Any one colour");
}

QString allOffText(const Rules& rules) {
    return hasPointers(rules) ? Text::tr("All point up") : Text::tr("All off");
}

QString goalText(const Puzzle& puzzle) {
    if (puzzle.keepsPictureForWin())
        return goalText(puzzle.asSeen()) + ' ' + Text::tr("A picture will then appear.");
    const Rules& rules = puzzle.rules;
    switch (puzzle.goal()) {
    case Goal::AllOff:
        return hasPointers(rules) ? colorText(rules, 0) : Text::tr("Turn every light off.");
    case Goal::AllOn:
        return rules.colors() == 2 && !hasPointers(rules) ? Text::tr("Turn every light on.")
                                                          : colorText(rules, rules.colors() - 1);
    case Goal::Same:
        return hasPointers(rules)
                   ? Text::tr("Make them all point the same way.")
                   : Text::tr("Make every tile the same colour, whichever you like.");
    case Goal::Reveal:
        return Text::tr("Uncover the whole picture.");
    case Goal::Match:
        break;
    }
    return puzzle.hidesGoal()
               ? goalText(puzzle.asSeen()) + ' ' + Text::tr("A drawing will then appear.")
               : Text::tr("Make the board match the goal.");
}

QString colorText(const Rules& rules, int value) {
    if (!hasPointers(rules) || (value != 0 && rules.colors() > mostPlainDirections))
        return Text::tr("Bring every tile to %1.").arg(value);
    const QStringList ways{
        Text::tr("Make them all point up."),    Text::tr("Make them all point up and right."),
        Text::tr("Make them all point right."), Text::tr("Make them all point down and right."),
        Text::tr("Make them all point down."),  Text::tr("Make them all point down and left."),
        Text::tr("Make them all point left."),  Text::tr("Make them all point up and left.")};
    const int eighths = 8 * value % rules.colors() == 0 ? 8 * value / rules.colors()
                                                        : 2 * (4 * value / rules.colors()) + 1;
    return ways[eighths];
}

QString pressText(const Rules& rules) {
    const PatternWords words = patternWords(rules);
    if (rules.colors() > 2 || hasPointers(rules))
        return words.changes + ' ' + stepOfPressText(rules);
    const bool wraps = rules.wrap().any() || (rules.layout().cubeSide() && !rules.hasLinks());
    return wraps ? words.flips + ' ' + Text::tr("It reaches across the edges too.") : words.flips;
}

QString movesText(const Rules& rules) {
    switch (rules.spec().moves) {
    case MoveRule::Lit:
        return Text::tr("Only a lit tile can be pressed.");
    case MoveRule::Unlit:
        return Text::tr("Only an unlit tile can be pressed.");
    case MoveRule::Toggle:
        return Text::tr("Press a lit tile and an unlit one in turn, lit first.");
    case MoveRule::ToggleUnlit:
        return Text::tr("Press an unlit tile and a lit one in turn, unlit first.");
    case MoveRule::Any:
        break;
    }
    return {};
}

QString secretWiresText() {
    return Text::tr("The wires are secret: only trying will tell.");
}

QString locksText() {
    return Text::tr("Locked tiles change, but cannot be pressed.");
}

QString instructionText(const Puzzle& puzzle) {
    const Rules& rules = puzzle.rules;
    QStringList sentences{goalText(puzzle), pressText(rules),
                          rules.hidesWires() ? secretWiresText() : QString(), movesText(rules)};
    if (puzzle.asSeen().goal() == Goal::Reveal && rules.colors() > 2)
        sentences.insert(1, colorText(rules, rules.colors() - 1));
    if (rules.wrap().any() && rules.wrap() != Wrap{true, true})
        sentences << (rules.wrap().x ? Text::tr("The left edge meets the right.")
                                     : Text::tr("The top edge meets the bottom."));
    else if (rules.wrap().any() && rules.colors() > 2)
        sentences << Text::tr("Opposite edges meet.");
    if (rules.layout().cubeSide())
        sentences << Text::tr(
            "This is the net of a cube: edges that meet when it is folded up touch.");
    if (rules.hasLocks())
        sentences << locksText();
    return sentences.join(' ').simplified();
}

QString needsSquaresText() {
    return Text::tr("This needs a plain square grid, with its rows and columns.");
}

QString flipShapesText() {
    return Text::tr(
        "This looks like Flip with Random shapes, which an image does not show well enough. In "
        "Flip, choose Copy from the menu, or copy the ID from Game > Specific, and give that "
        "instead. Or use Watch my game in Solve.");
}

QString tileName(const Layout& layout, int tile) {
    const auto [row, column] = layout.nameOf(tile);
    return Text::tr("Row %1, column %2").arg(row).arg(column);
}

QString placeName(const Rules& rules, int position) {
    return hasNumberedTiles(rules) || !ownName(rules, position).isEmpty()
               ? thingName(rules, position)
               : tileName(rules.layout(), position);
}

} // namespace lightsout
