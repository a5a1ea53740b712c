#include "ui/modes/learn/lesson_words.h"

#include "ui/modes/learn/matrix_view.h"

namespace lightsout {
namespace {

using Ask = Derivation::Ask;

bool isLit(const Derivation& lesson) {
    return lesson.board()[lesson.stage().row] != 0;
}

QString sumText(const Derivation& lesson) {
    const QStringList sums{
        Text::tr("Can this board be solved? Begin at the left end: drag row 1 onto row 2."),
        Text::tr("So tile 3 must be pressed. Now work from the right end: drag row 5 onto row 4."),
        Text::tr("So tile 3 must be left alone! Add the two rows that disagree: drag row 2 onto "
                 "row 4.")};
    return sums[lesson.stageIndex()];
}

QString clearingText(const Derivation& lesson) {
    const std::vector<RowOperation>& steps = lesson.clearingSteps();
    const QString press = unknownText(lesson.trace().presses()[steps.front().column] + 1);
    QStringList sentences;
    const bool swaps = steps.front().kind == RowOperation::Kind::Swap;
    if (swaps)
        sentences << operationText(steps.front(), press);
    if (const int additions = static_cast<int>(steps.size()) - (swaps ? 1 : 0); additions > 0)
        sentences << Text::tr("Row %1 was added to %n other rows, so that it alone has %2.",
                              nullptr, additions)
                         .arg(steps.back().other + 1)
                         .arg(press);
    return sentences.join(' ');
}

QString choiceText(const Derivation& lesson) {
    if (lesson.topic() == Topic::FreePress)
        return Text::tr("The last row has become 0 = 0, and no row fixes x₅: it is free. The dots "
                        "are the solution with x₅ = 0. Click tile 5 to choose x₅ = 1.");
    return Text::tr("2 × 2 = 4. Click tiles 24 and 25 to try each choice: the 23 rows decide the "
                    "other presses. Found so far: %1 of 4.")
        .arg(lesson.found().size());
}

QString parityText(const Derivation& lesson) {
    if (lesson.standing().isBlank())
        return Text::tr("0 = 1: the four marked lamps add up to something false. To see why, press "
                        "any tiles, and count the marked lamps that are lit.");
    const Board marked = lesson.trace().equationOf(lesson.matrix(), *lesson.rowInHand()).lamps;
    return Text::tr("Marked lamps that are lit: %1. That is still odd, as each press flips two of "
                    "them. Go on.")
        .arg(weightedSum(marked, lesson.board(), marked.area()));
}

QString winText(Topic topic) {
    if (topic == Topic::Equations)
        return Text::tr("The other three rows are written in the same way. Now press tiles until "
                        "every row has its tick, and watch the lamps. Two presses are enough.");
    if (topic == Topic::Adding)
        return Text::tr(
            "The tiles that flip both lamps have cancelled, and one is left. That is the two-lamp "
            "rule. Now clear the board: point at the other rows to see what follows.");
    return Text::tr("Those are all four, and each takes 15 presses. Now play the last one: press "
                    "the dotted tiles, in any order.");
}

} // namespace

LessonWords wordsOf(Topic topic) {
    switch (topic) {
    case Topic::Order:
        return {Text::tr("Order does not matter"),
                Text::tr("Undo a long run of presses with a few."),
                Text::tr("Three presses undid eleven. Pairs cancel and order does not matter, so a "
                         "solution is just a yes or a no for each tile.")};
    case Topic::Forced:
        return {Text::tr("Forced presses"),
                Text::tr("Clear a board with locks, and make no wrong press."),
                Text::tr("You never had to guess. Each lamp sets a condition on the tiles that "
                         "flip it, and the conditions together decide every tile.")};
    case Topic::Chase:
        return {Text::tr("Chase the lights"),
                Text::tr("Clear a board with just the table to help."),
                Text::tr("The top row decided everything: below it, each press was forced by the "
                         "lamp above. Only the top row needed the table.")};
    case Topic::Equations:
        return {Text::tr("A lamp is an equation"),
                Text::tr("Write three equations, and make all six true."),
                Text::tr("Each tick came as its lamp went out. So to solve the board is to solve "
                         "these equations, one for each lamp.")};
    case Topic::Adding:
        return {Text::tr("Adding equations"),
                Text::tr("Find a tag and the two-lamp rule in the matrix."),
                Text::tr("A row with two 1s is a tag, and adding two rows is the two-lamp rule. "
                         "Reasoning about lamps is adding up their equations.")};
    case Topic::Elimination:
        return {Text::tr("Elimination"), Text::tr("Solve the board by adding rows yourself."),
                Text::tr("All that you did was add up lamps, and that works on any board.")};
    case Topic::FreePress:
        return {
            Text::tr("A free press"), Text::tr("Find two solutions, and press their difference."),
            Text::tr("Four presses, and the lamps are as they were. That is a quiet pattern. Each "
                     "free press brings such a pattern, and doubles the number of solutions.")};
    case Topic::Contradiction:
        return {Text::tr("When 0 = 1"), Text::tr("Prove that this board cannot be solved."),
                Text::tr("An odd number of the marked lamps stays lit, whatever you press, so they "
                         "are never all dark. A row that says 0 = 1 is that proof.")};
    case Topic::Portrait:
        return {Text::tr("The portrait"),
                Text::tr("Find out how many solutions the portrait has, and play one."),
                Text::tr("There he is. 25 equations have rank 23, so 2 presses are free. Each is "
                         "made or not, and the rest follow: exactly 2 × 2 = 4 solutions.")};
    case Topic::Quiet:
        return {Text::tr("Quiet patterns"), Text::tr("Find a quiet pattern yourself."),
                Text::tr("Your presses change nothing at all. Add them to any solution on this "
                         "board, and you have another solution.")};
    case Topic::Single:
        return {Text::tr("Every picture?"), Text::tr("Light one lamp alone."),
                Text::tr("These presses change the middle lamp alone. On 3x3 each lamp has such a "
                         "set, so every picture can be made from them.")};
    case Topic::Map:
        break;
    }
    return {
        Text::tr("The map of sizes"),
        Text::tr("For which n has the classic n×n board the highest nullity? Answer in the panel."),
        Text::tr("A larger board need not have more free presses: that depends on the very size.")};
}

QString derivationNotes(Topic topic) {
    switch (topic) {
    case Topic::Equations:
        return Text::tr("Write x₁ = 1 if tile 1 is pressed, and x₁ = 0 if it is not.\n\nTwo flips "
                        "cancel, so here 1 + 1 = 0. A lit lamp needs an odd number of flips: the "
                        "presses that reach it must add up to 1. For a lamp that is dark already, "
                        "they must add up "
                        "to 0.\n\nThe table is called a matrix. It has a row for each lamp and a "
                        "column for each tile, and b is what the lamp needs.");
    case Topic::Adding:
        return Text::tr("Two true equations add up to a true one. Since 1 + 1 = 0, a press that is "
                        "in both drops out.\n\nThe round tiles are locked, so they have no column. "
                        "Point at a row to see it on the board.");
    case Topic::FreePress:
        return Text::tr(
            "To clear a column, a row with a 1 there moves up, and is added to every other row "
            "that "
            "has one. That row then fixes that press.\n\nA press is free if no row is left to fix "
            "it. You may make it or not, and the other presses follow.");
    case Topic::Contradiction:
        return Text::tr("This is the board of the last lesson, with other lamps lit.\n\nWhatever "
                        "solves a board makes every sum of its equations true. So if some sum is "
                        "false, nothing solves it.");
    default:
        return Text::tr(
            "In Dragon Age II, a portrait lies behind 25 tiles. Each turns itself and its "
            "neighbours, and all must be turned over.\n\nThat makes 25 equations, each with b = 1. "
            "After elimination, the number of rows that still fix a press is called the rank.");
    }
}

QString operationText(const RowOperation& step, const QString& press) {
    const QString row = QString::number(step.row + 1);
    const QString other = QString::number(step.other + 1);
    const QString factor = QString::number(step.factor);
    if (step.kind == RowOperation::Kind::Swap)
        return Text::tr("Rows %1 and %2 were swapped, to bring up a row that has %3.")
            .arg(row, other, press);
    if (step.kind == RowOperation::Kind::Scale)
        return Text::tr("Row %1 was multiplied by %2, so that it has %3 just once.")
            .arg(row, factor, press);
    if (step.factor == 1)
        return Text::tr("Row %1 was added to row %2, so that %3 drops out of it.")
            .arg(other, row, press);
    return Text::tr("%1 times row %2 was added to row %3, so that %4 drops out of it.")
        .arg(factor, other, row, press);
}

QString askText(const Derivation& lesson) {
    const int lamp = lesson.stage().row + 1;
    switch (lesson.stage().ask) {
    case Ask::Tiles:
        return Text::tr("Which tiles flip lamp %1? Click each of them, its own tile too, and watch "
                        "row %1 fill up.")
            .arg(lamp);
    case Ask::Need:
        return (isLit(lesson) ? Text::tr("Those are all. Lamp %1 is lit, and must go out. Must "
                                         "their presses add up to 0 or to 1?")
                              : Text::tr("Those are all. Lamp %1 is dark, and must stay so. Must "
                                         "their presses add up to 0 or to 1?"))
            .arg(lamp);
    case Ask::RowOfTwo:
        return Text::tr("No row has a single 1, so no lamp decides a tile by itself. Click a row "
                        "that has just two 1s to the left of the line.");
    case Ask::SumOfOne:
        return Text::tr("That row ties two tiles together, and the triangles tag them. Now find "
                        "two rows that differ in "
                        "just one tile, and drag one onto the other to add them.");
    case Ask::Sum:
        return sumText(lesson);
    case Ask::Elimination:
        if (lesson.columnInHand())
            return clearingText(lesson);
        return lesson.topic() == Topic::Portrait
                   ? Text::tr("Here is the whole puzzle: a row for each tile. Point at a few "
                              "rows. Then clear the columns, as you did on the small boards.")
                   : Text::tr("Five lamps in a row, and five equations. Clear the columns one by "
                              "one, and watch the last row.");
    case Ask::Rank:
        return Text::tr("No row says 0 = 1, so there is a solution. But look at the bottom rows. "
                        "How many of the 25 rows still fix a press?");
    case Ask::FreePresses:
        return Text::tr("Yes, the rank is 23. There are 25 tiles, and those rows fix one each. How "
                        "many presses are free?");
    case Ask::Solutions:
        return Text::tr("Yes: tiles 24 and 25, in the shaded columns. Each may be pressed or not, "
                        "and each choice fixes all the rest. How many solutions are there?");
    case Ask::EveryChoice:
        return choiceText(lesson);
    case Ask::Look:
        return Text::tr("With x₅ = 1, the rows ask for other presses too. The dots are a second "
                        "solution of the same board.");
    case Ask::QuietPattern:
        return Text::tr("The dots now show where the two solutions differ. Press just those tiles: "
                        "what will the lamps do?");
    case Ask::SomePresses:
        return parityText(lesson);
    case Ask::Win:
        return winText(lesson.topic());
    case Ask::Nothing:
        break;
    }
    return wordsOf(lesson.topic()).moral;
}

QString correctionText(const Derivation& lesson) {
    const int lamp = lesson.stage().row + 1;
    switch (lesson.stage().ask) {
    case Ask::Tiles:
        return Text::tr("That tile does not reach lamp %1. A lamp is flipped by its own tile, and "
                        "by those that share a side with it.")
            .arg(lamp);
    case Ask::Need:
        return (isLit(lesson)
                    ? Text::tr("Lamp %1 is lit, so it needs an odd number of flips. What do those "
                               "add up to, if 1 + 1 = 0?")
                    : Text::tr("Lamp %1 is dark already, so its flips must cancel. What do they "
                               "add up to, if 1 + 1 = 0?"))
            .arg(lamp);
    case Ask::RowOfTwo:
        return Text::tr("That row has three 1s to the left of the line. Click one that has two.");
    case Ask::SumOfOne:
        return Text::tr("Those two rows differ in more than one tile, so their sum decides "
                        "nothing. Try row 1 onto row 2.");
    case Ask::Sum:
        return Text::tr("Not those two. Drag row %1 onto row %2.")
            .arg(lesson.stage().other + 1)
            .arg(lamp);
    case Ask::Rank:
        return Text::tr("Not quite. The last two of the 25 rows say 0 = 0, and fix nothing. How "
                        "many rows does that leave?");
    case Ask::FreePresses:
        return Text::tr("Not quite. Of the 25 presses, 23 are fixed by a row. How many are not?");
    case Ask::Solutions:
        return Text::tr("Not quite. You may press neither free tile, or the first, or the second, "
                        "or both. How many ways is that?");
    default:
        return {};
    }
}

} // namespace lightsout
