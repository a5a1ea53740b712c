#include "ui/words/wording.h"

#include "core/play/concealing.h"
#include "ui/words/reason_text.h"
#include "ui/words/wiring_words.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace lightsout {
namespace {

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
    return {Text::tr("own reach"), Text::tr("certain tiles around it")};
}

PatternWords patternWords(const Rules& rules) {
    return match(
        rules.pattern(), [&](const Stencil&) { return stencilWords(nameOf(rules.pattern())); },
        [](Lines) {
            return PatternWords{Text::tr("rows and columns"), Text::tr("a whole row and column")};
        },
        [&](const Links&) {
            const int levers = static_cast<int>(rules.levers().size());
            return PatternWords{levers == 0   ? (rules.layout().grid() ? Text::tr("linked tiles")
                                                                       : Text::tr("linked"))
                                : levers == 1 ? Text::tr("1 lever")
                                              : Text::tr("%n levers", nullptr, levers),
                                hasLittleMaps(rules)
                                    ? Text::tr("the tiles on its little map")
                                    : Text::tr("the %1 that it is wired to").arg(tilesNoun(rules))};
        });
}

} // namespace

QString isolated(const QString& words) {
    static const QRegularExpression isolates(R"([\x{2066}-\x{2069}])");
    const bool turnsText = std::ranges::any_of(words.toUcs4(), [](char32_t character) {
        const QChar::Direction direction = QChar::direction(character);
        return direction == QChar::DirR || direction == QChar::DirAL || direction == QChar::DirAN ||
               direction == QChar::DirRLE || direction == QChar::DirRLO ||
               direction == QChar::DirRLI;
    });
    return turnsText ? QChar(0x2068) + QString(words).remove(isolates) + QChar(0x2069) : words;
}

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

QString sizeText(const Rules& rules) {
    const RuleSpec& spec = rules.spec();
    return spec.grid == Grid::Square ? sizeText(spec.size)
                                     : Text::tr("size %1").arg(spec.size.width);
}

QString sameText(const Rules& rules) {
    return hasPointers(rules) ? Text::tr("Any one direction") : Text::tr("Any one colour");
}

QString allOffText(const Rules& rules) {
    return hasPointers(rules) ? Text::tr("All point up") : Text::tr("All off");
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

std::vector<ListedPress> listOfPresses(const Solution& solution) {
    const bool isSet = solution.sequence.empty();
    std::vector<ListedPress> list;
    for (const int position : isSet ? solution.presses.nonZeroTiles() : solution.sequence)
        list.push_back({position, isSet ? solution.presses[position] : 1});
    return list;
}

QString stepText(const Rules& rules, ListedPress press) {
    QString name = placeName(rules, press.position);
    if (press.times <= 1)
        return name;
    if (hasNumberedTiles(rules)) // "Lamp 2, 3 times" would read as a list
        return name + ": " + timesText(press.times);
    return (press.times == 2 ? Text::tr("%1, twice")
                             : Text::tr("%1, %n times", nullptr, press.times))
        .arg(name);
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
    const bool isCounted = rules.isFree() || (size.height == 1 && !rules.levers().empty());
    QStringList parts{grid != Grid::Square
                          ? Text::tr("%1 of size %2").arg(gridTitle(grid)).arg(size.width)
                      : isCounted && rules.tileCount() > 1
                          ? QString("%1 %2").arg(rules.tileCount()).arg(tilesNoun(rules))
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

QString goalText(const Puzzle& puzzle) {
    const Rules& rules = puzzle.rules;
    switch (puzzle.goal()) {
    case Goal::AllOff:
        return hasPointers(rules) ? Text::tr("Make all the %1 point up.").arg(tilesNoun(rules))
                                  : Text::tr("Turn every light off.");
    case Goal::AllOn:
        return rules.colors() == 2 && !hasPointers(rules) ? Text::tr("Turn every light on.")
                                                          : colorText(rules, rules.colors() - 1);
    case Goal::Same:
        return hasPointers(rules)
                   ? Text::tr("Make all the %1 point the same way.").arg(tilesNoun(rules))
                   : Text::tr("Make every tile the same colour, whichever you like.");
    case Goal::Reveal:
        return Text::tr("Uncover the whole picture.");
    case Goal::Match:
        break;
    }
    return Text::tr("Make the board match the goal.");
}

QString mannerText(const Win& win) {
    return win.stars() == 0 ? Text::tr("it played itself")
           : win.helped     ? Text::tr("with help")
           : win.nudged     ? Text::tr("with a little help")
           : win.flawless   ? Text::tr("flawless first try")
                            : QString();
}

QString needsSquaresText() {
    return Text::tr("This needs a plain square grid, with its rows and columns.");
}

QString flipShapesText() {
    return Text::tr(
        "This looks like Flip with Random shapes, which an image does not show well enough. In "
        "Flip, use Edit > Copy, or copy the ID from Game > Specific, and give that instead.");
}

QString locksText() {
    return Text::tr("Locked tiles change, but cannot be pressed.");
}

QString pressText(const Rules& rules) {
    const QString reach = patternWords(rules).reach;
    if (!rules.spec().amounts.empty())
        return (hasPointers(rules)
                    ? Text::tr("A press turns %1: + is clockwise, and − is back.")
                    : Text::tr("A press adds its amounts to %2, and after %1 comes 0.")
                          .arg(rules.colors() - 1))
            .arg(reach);
    if (hasPointers(rules))
        return Text::tr("A press turns %1 one step clockwise.").arg(reach);
    if (rules.colors() > 2)
        return Text::tr("A press adds 1 to %1, and after %2 comes 0.")
            .arg(reach)
            .arg(rules.colors() - 1);
    return (rules.wrap().any() || (rules.layout().cubeSide() && !rules.hasLinks())
                ? Text::tr("A press flips %1, across the edges too.")
                : Text::tr("A press flips %1."))
        .arg(reach);
}

QString instructionText(const Puzzle& puzzle) {
    const Rules& rules = puzzle.rules;
    QStringList sentences{goalText(puzzle), pressText(rules), movesText(rules)};
    if (puzzle.goal() == Goal::Reveal && rules.colors() > 2)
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

QString flawText(Flaw flaw) {
    return flaw == Flaw::WonAtStart    ? Text::tr("is won from the start")
           : flaw == Flaw::CannotBeWon ? Text::tr("cannot be won")
                                       : Text::tr("has no known solution");
}

QString firstFlawText(const SolvedPack& pack) {
    const std::optional<int> index = pack.firstFlawed();
    if (!index)
        return {};
    const QString name =
        pack.puzzles.size() == 1 ? Text::tr("This puzzle") : Text::tr("Puzzle %1").arg(*index + 1);
    return name + ' ' + flawText(*pack.puzzles[*index].flaw()) + '.';
}

QString concealmentText(const Puzzle& puzzle, Difficulty difficulty) {
    const QStringList players{Text::tr("Easy, for someone new to the game."),
                              Text::tr("Medium, for a few minutes’ thought."),
                              Text::tr("Hard, for someone who likes puzzles."),
                              Text::tr("Expert, for someone who knows a method.")};
    const int shown = tilesShown(puzzle);
    return players[static_cast<int>(difficulty)] + ' ' +
           (shown == 0 ? Text::tr("The start hides all of it.")
            : shown == 1
                ? Text::tr("1 of %1 tiles shows at the start.").arg(puzzle.rules.tileCount())
                : Text::tr("%1 of %2 tiles show at the start.")
                      .arg(shown)
                      .arg(puzzle.rules.tileCount())) +
           (2 * shown > puzzle.rules.tileCount() ? ' ' + Text::tr("A smaller board hides more.")
                                                 : QString());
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

QString colorText(const Rules& rules, int value) {
    if (!hasPointers(rules) || rules.colors() > mostPlainDirections)
        return Text::tr("Bring every tile to %1.").arg(value);
    const QStringList ways{
        Text::tr("up"),   Text::tr("up and right"),  Text::tr("right"), Text::tr("down and right"),
        Text::tr("down"), Text::tr("down and left"), Text::tr("left"),  Text::tr("up and left")};
    const int eighths = 8 * value % rules.colors() == 0 ? 8 * value / rules.colors()
                                                        : 2 * (4 * value / rules.colors()) + 1;
    return Text::tr("Make all the %1 point %2.").arg(tilesNoun(rules), ways[eighths]);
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

QString progressText(const SearchProgress& progress) {
    const QString best = Text::tr("Best so far: %1.").arg(pressesText(progress.length));
    return progress.bound == 0 ? best
                               : best + ' ' + Text::tr("None is under %1.").arg(progress.bound);
}

QString failureText(const Puzzle& puzzle, const Answer& answer) {
    if (answer.isOpen)
        return Text::tr("No sequence was found, and none was ruled out.");
    if (!answer.witness)
        return Text::tr(
            "Presses in free order could win, but no order that these rules allow does.");
    const QString why =
        witnessText(*answer.witness, puzzle.start, answer.target, puzzle.rules.colors());
    return puzzle.anyColor
               ? Text::tr("No colour can be reached. Take every tile at %1 as the goal, for one.")
                         .arg(answer.target.highest()) +
                     ' ' + why
               : why;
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
