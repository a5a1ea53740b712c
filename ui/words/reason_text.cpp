#include "ui/words/reason_text.h"

#include "core/reason/lamp_sum.h"
#include "ui/words/wiring_words.h"
#include "ui/words/wording.h"

// A reason is made of whole sentences: how the lamps stand, what reaches them, and what follows.

namespace lightsout {
namespace {

/// Runes, dials and arrows go by their letters alone.
bool showsLamps(const Rules& rules) {
    return rules.spec().appearance.faces == Faces::Lamps;
}

bool hasOnlyLevers(const Rules& rules) {
    return rules.pressableCount() == std::ssize(rules.levers());
}

/// Where there are both tiles and levers to press, the reasons call them all tiles, and say so.
QString withLeverNote(const QStringList& sentences, const Rules& rules) {
    const bool hasBoth = !rules.levers().empty() && !hasOnlyLevers(rules);
    return sentences.join(' ') +
           (hasBoth ? ' ' + Text::tr("A lever counts as a tile here.") : QString());
}

/// Fills in up to three lamps in one pass, since a name may itself hold "%2".
QString withLamps(const QString& text, const QStringList& lamps) {
    if (lamps.size() == 1)
        return text.arg(lamps[0]);
    return lamps.size() == 2 ? text.arg(lamps[0], lamps[1])
                             : text.arg(lamps[0], lamps[1], lamps[2]);
}

QString lookText(const QStringList& lamps, const Rules& rules) {
    if (!showsLamps(rules))
        return Text::tr("Look at %1.").arg(lamps.join(", "));
    const QStringList looks{Text::tr("Look at lamp %1."), Text::tr("Compare lamps %1 and %2."),
                            Text::tr("Take lamps %1, %2 and %3 together.")};
    return withLamps(looks[lamps.size() - 1], lamps);
}

QString parityText(int wrong, const Puzzle& puzzle) {
    const QStringList dark{Text::tr("An even number of them is lit: %1."),
                           Text::tr("An odd number of them is lit: %1.")};
    const QStringList other{Text::tr("An even number of them is wrong: %1."),
                            Text::tr("An odd number of them is wrong: %1.")};
    return (aimsAtDark(puzzle) ? dark : other)[wrong % 2].arg(wrong);
}

QString reachText(int depth, const Rules& rules) {
    const QStringList tiles{Text::tr("The only open tile that flips it is %1."),
                            Text::tr("Of the open tiles, only %1 flips one without the other."),
                            Text::tr("The open tiles flip them in pairs. The exception is %1.")};
    const QStringList levers{Text::tr("The only open lever that flips it is %1."),
                             Text::tr("Of the open levers, only %1 flips one without the other."),
                             Text::tr("The open levers flip them in pairs. The exception is %1.")};
    return (hasOnlyLevers(rules) ? levers : tiles)[std::min(depth, 3) - 1];
}

QString conclusionText(const Step& step) {
    if (step.presses == 0)
        return Text::tr("So leave it alone.");
    return step.presses == 1 ? Text::tr("So press it.")
                             : Text::tr("So press it %1.").arg(timesText(step.presses));
}

/// A sum of lamps, such as "X + 2×Y − Z". What is added comes first.
QString formulaOf(const LampSum& sum, const QStringList& lamps) {
    QStringList added;
    QStringList taken;
    for (int index = 0; const int weight : sum.weights) {
        const QString times = std::abs(weight) == 1 ? "" : QString("%1×").arg(std::abs(weight));
        (weight < 0 ? taken : added) << times + lamps[index++];
    }
    return (QStringList{added.join(" + ")} + taken).join(" − ");
}

QStringList colorSentences(const NamedStep& named, const Rules& rules) {
    const std::optional<LampSum> sum = sumBehind(named.step, named.open, rules);
    if (!sum)
        return {};
    const QString formula = formulaOf(*sum, named.lamps);
    QStringList sentences{(hasOnlyLevers(rules)
                               ? Text::tr("The only open lever that changes %1 is %2.")
                               : Text::tr("The only open tile that changes %1 is %2."))
                              .arg(formula, named.tile)};
    const int change = named.step.presses * sum->perPress;
    if (change == 0)
        return sentences << Text::tr("As it stands, %1 is correct.").arg(formula);
    const bool goesRound = std::abs(change) > rules.colors();
    const QString need = amountText(goesRound ? modulo(change, rules.colors()) : change);
    //: %1 is a lamp's letter, or a sum such as X + Y. %2 and %3 are signed numbers, such as +2.
    sentences << Text::tr("The goal needs %1 to change by %2, and each press gives %3.")
                     .arg(formula, need, amountText(sum->perPress));
    if (goesRound)
        sentences << Text::tr("With %1 states, %2 comes to the same as %3.")
                         .arg(QString::number(rules.colors()), need, amountText(change));
    return sentences;
}

} // namespace

bool aimsAtDark(const Puzzle& puzzle) {
    return puzzle.rules.colors() == 2 && !hasPointers(puzzle.rules) &&
           (puzzle.target.isBlank() || puzzle.showsDifferences());
}

QString stateText(const QStringList& lamps, int wrong, const Puzzle& puzzle) {
    if (lamps.size() == 1 && !showsLamps(puzzle.rules))
        return (wrong == 0 ? Text::tr("As it stands, %1 is correct.")
                           : Text::tr("As it stands, %1 is wrong."))
            .arg(lamps[0]);
    const QStringList dark{Text::tr("Lamp %1 is already off."), Text::tr("Lamp %1 is lit."),
                           Text::tr("%1 and %2 are both off."),
                           Text::tr("Of %1 and %2, just one is lit."),
                           Text::tr("%1 and %2 are both lit.")};
    const QStringList other{Text::tr("Lamp %1 is already correct."), Text::tr("Lamp %1 is wrong."),
                            Text::tr("%1 and %2 are both correct."),
                            Text::tr("Of %1 and %2, just one is wrong."),
                            Text::tr("%1 and %2 are both wrong.")};
    return withLamps((aimsAtDark(puzzle) ? dark : other)[2 * (lamps.size() - 1) + wrong], lamps);
}

QString lampsQuestionText(const NamedStep& named, const Rules& rules) {
    const QStringList tiles{Text::tr("Which open tiles can still change it?"),
                            Text::tr("Which open tiles change one, but not the other?"),
                            Text::tr("How many of them does each open tile change?")};
    const QStringList levers{Text::tr("Which open levers can still change it?"),
                             Text::tr("Which open levers change one, but not the other?"),
                             Text::tr("How many of them does each open lever change?")};
    const bool hasLevers = hasOnlyLevers(rules);
    const int depth = named.step.depth();
    QString question = (hasLevers ? levers : tiles)[depth - 1];
    // With more colours it may matter how far a press moves each lamp, and not just whether it
    // does.
    if (rules.colors() > 2 && depth > (rules.spec().amounts.empty() ? 2 : 1))
        if (const std::optional<LampSum> sum = sumBehind(named.step, named.open, rules))
            question = (hasLevers ? Text::tr("Which open levers change %1?")
                                  : Text::tr("Which open tiles change %1?"))
                           .arg(formulaOf(*sum, named.lamps));
    return lookText(named.lamps, rules) + ' ' + question + '\n' +
           withLeverNote(
               {hasLevers
                    ? Text::tr("An open lever is one that is neither pressed nor crossed out.")
                    : Text::tr("An open tile is one that is neither pressed nor crossed out.")},
               rules);
}

QString reasonText(const NamedStep& named, const Puzzle& puzzle, const Board& board) {
    const Rules& rules = puzzle.rules;
    const Step& step = named.step;
    if (rules.colors() > 2)
        return withLeverNote(colorSentences(named, rules) << conclusionText(step), rules);
    const auto wrong = static_cast<int>(std::ranges::count_if(
        step.lamps, [&](int lamp) { return board[lamp] != puzzle.target[lamp]; }));
    QStringList sentences;
    if (step.depth() <= 2)
        sentences << stateText(named.lamps, wrong, puzzle);
    else
        sentences << (step.isChain()
                          ? Text::tr("Follow the chain of lamps %1.").arg(named.lamps.join(", "))
                          : lookText(named.lamps, rules))
                  << parityText(wrong, puzzle);
    sentences << reachText(step.depth(), rules).arg(named.tile);
    if (step.presses == 0 && step.depth() > 1)
        sentences << (step.depth() == 2
                          ? Text::tr("Nothing could make up for pressing it.")
                          : Text::tr("Pressing it would make that number odd for good."));
    return withLeverNote(sentences << conclusionText(step), rules);
}

QString labelledTileText(const QString& letters) {
    //: Names a tile in a reason, as the subject of a sentence or after "is". %1 is its letters.
    return Text::tr("the one labelled →%1").arg(letters);
}

QString timesText(int count) {
    if (count == 1)
        return Text::tr("once");
    return count == 2 ? Text::tr("twice") : Text::tr("%n times", nullptr, count);
}

} // namespace lightsout
