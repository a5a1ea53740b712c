#include "ui/modes/play/coach_words.h"

#include "core/coach/hand_method.h"
#include "ui/words/step_words.h"
#include "ui/words/tag_words.h"
#include "ui/words/wiring_words.h"
#include "ui/words/wording.h"

namespace lightsout {
namespace {

using Reason = Tip::Reason;

QString lettered(QString text, const Game& game) {
    for (int lamp = 0; lamp < Deduction::deepest; ++lamp)
        text.replace('@' + QString::number(lamp + 1), lampLetters(1 << lamp, game.rules()));
    return text;
}

QString strayPressesText(int count, bool hasOneSolution) {
    if (hasOneSolution)
        return count == 1 ? Text::tr("One of your presses is a mistake.")
                          : Text::tr("%n of your presses are mistakes.", nullptr, count);
    return count == 1 ? Text::tr("One of your presses is in no shortest solution.")
                      : Text::tr("%n of your presses are in no shortest solution.", nullptr, count);
}

QString strayMarksText(int count, bool hasOneSolution) {
    return hasOneSolution
               ? Text::tr("You crossed out %n tiles that must be pressed.", nullptr, count)
               : Text::tr("You crossed out %n tiles that every shortest solution presses.", nullptr,
                          count);
}

QString strayText(const Track& track) {
    const int presses = track.strayPresses;
    const int marks = track.strayMarks;
    if (!track.isSure)
        return Text::tr("What you have done does not fit the best solutions known.");
    if (track.hasStrayTag)
        return Text::tr("Your presses and crosses are right, but a tag is wrong.");
    QStringList parts;
    if (presses > 0)
        parts << strayPressesText(presses, track.isOfOnlySolution);
    if (marks > 0)
        parts << strayMarksText(marks, track.isOfOnlySolution);
    return parts.empty() ? Text::tr("Each thing that you have done fits some shortest solution, "
                                    "but no one of them fits it all.")
                         : parts.join(' ');
}

QString trackText(const Track& track) {
    if (track.isOn)
        return track.isOfOnlySolution ? Text::tr("You are on track, with no mistake so far.")
               : track.isSure
                   ? Text::tr("You are on track: your presses and crosses fit a shortest solution.")
                   : Text::tr(
                         "You are on track: your presses and crosses fit the best solution known.");
    return strayText(track);
}

/// The way that a chase runs: 0 to 3 for down, up, right and left.
int chaseWayOf(const Tip& tip, const Game& game) {
    const Size grid = game.rules().grid();
    const bool isAcross = grid.rowOf(tip.tile) == grid.rowOf(tip.lamps[0]);
    return (isAcross ? 2 : 0) + (tip.tile < tip.lamps[0] ? 1 : 0);
}

QString whereToChaseText(const Tip& tip, const Game& game) {
    const QStringList ways{Text::tr("Chase the lights down, a row at a time."),
                           Text::tr("Chase the lights up, a row at a time."),
                           Text::tr("Chase the lights to the right, a column at a time."),
                           Text::tr("Chase the lights to the left, a column at a time.")};
    const int way = chaseWayOf(tip, game);
    const bool needsTopRow =
        way == 0 && !game.puzzle().anyColor && !fallsToChaseDown(game.position());
    return ways[way] + ' ' +
           (needsTopRow
                ? Text::tr("That will not win yet, but what it leaves says what to press on top.") +
                      ' '
                : QString()) +
           (aimsAtDark(game.puzzle()) ? Text::tr("Lamp @1 is the first that is lit.")
                                      : Text::tr("Lamp @1 is the first that is wrong."));
}

QString whyChaseText(const Tip& tip, const Game& game) {
    const QStringList reasons{
        Text::tr("The tile under lamp @1 mends it, and changes nothing else in its row or above."),
        Text::tr("The tile over lamp @1 mends it, and changes nothing else in its row or below."),
        Text::tr("The tile to the right of lamp @1 mends it, and changes nothing else in its "
                 "column or before."),
        Text::tr("The tile to the left of lamp @1 mends it, and changes nothing else in its column "
                 "or beyond.")};
    return reasons[chaseWayOf(tip, game)];
}

QString twinsText(const Tip& tip) {
    return Text::tr("A symmetric answer presses twins alike, so the outlined tiles cancel.") + ' ' +
           (tip.presses > 0
                ? Text::tr("Lamp @1 must change, so press the one open tile that remains.")
                : Text::tr(
                      "Lamp @1 must stay as it is, so do not press the open tile that remains."));
}

NamedStep namedStepOf(const Tip& tip, const Rules& rules) {
    std::vector<int> open;
    for (const auto& [press, lamps] : tip.reaches)
        open.push_back(press);
    return namedByLetters({tip.tile, tip.presses, tip.lamps}, open, rules);
}

QString whereText(const Tip& tip, const Game& game) {
    const bool seesLamp = !tip.lamps.empty();
    switch (tip.reason) {
    case Reason::StrayPress:
    case Reason::StrayMark:
        if (seesLamp)
            return Text::tr("Look at @1. Can it still come right?");
        return tip.reason == Reason::StrayPress
                   ? Text::tr("Think again about your presses among the outlined tiles.")
                   : Text::tr("Think again about your crosses among the outlined tiles.");
    case Reason::Unfinished:
        return Text::tr("One of the outlined tiles is pressed, but not often enough.");
    case Reason::Forced:
        return lampsQuestionText(namedStepOf(tip, game.rules()), game.rules());
    case Reason::Choice:
        return Text::tr("No simple step is forced now, so you must choose. Begin at @1, which is "
                        "as good as any.");
    case Reason::Chase:
        return whereToChaseText(tip, game);
    case Reason::Table:
        if (tip.count > 0)
            return Text::tr("The top row is not finished. Look at the table again.");
        return aimsAtDark(game.puzzle()) ? Text::tr("Only the bottom row is left. Look it up in "
                                                    "the table, where yellow means lit.")
                                         : Text::tr("Only the bottom row is left. Look it up in "
                                                    "the table, where yellow means wrong.");
    case Reason::InOrder:
        return seesLamp ? Text::tr("Tile @1 is to be pressed later, but is not ready. Which press "
                                   "would flip it?")
                        : Text::tr("The next press is among the outlined tiles.");
    case Reason::StrayTag:
    case Reason::Settle:
    case Reason::Link:
    case Reason::ChainEnd:
        return tagQuestionText(tip);
    case Reason::Shape:
        return tip.count == 0 ? Text::tr("One press changes just the outlined tiles. Which?")
                              : Text::tr("One press changes just the outlined tiles, though other "
                                         "presses hide part of its shape. Which?");
    case Reason::Twin:
        return Text::tr("The board is symmetric. Decide the twins of the outlined tile as you "
                        "decided that one.");
    case Reason::TwinsCancel:
        return Text::tr(
            "Look at lamp @1. The outlined twins flip it in pairs. Which open tile remains?");
    case Reason::Explore:
        return Text::tr(
            "You have not tried what is outlined. Press to see what it does; Undo takes it back.");
    case Reason::Fits:
    case Reason::None:
        break;
    }
    return Text::tr("There is a press to be made among the outlined tiles.");
}

QString forcedText(const Tip& tip, const Game& game) {
    const QString reason = reasonText(namedStepOf(tip, game.rules()), game.puzzle(), game.board());
    return tip.ruledOut.empty()
               ? reason
               : Text::tr("Earlier steps rule out what is crossed in blue.") + ' ' + reason;
}

QString choiceText(const Tip& tip) {
    const QString follows =
        tip.count == 0 ? Text::tr("It may take more choices before anything is forced.")
        : tip.count == 1
            ? Text::tr("After one of them, another tile is forced.")
            : Text::tr("After one of them, %n more tiles are forced.", nullptr, tip.count);
    return Text::tr("Decide one of the open presses that change @1.") + ' ' + follows + ' ' +
           Text::tr("If something can then no longer come right, come back and choose otherwise.");
}

QString orderText(const Tip& tip, const Game& game) {
    if (!tip.lamps.empty()) {
        const bool isLit = game.board()[tip.lamps[0]] != 0;
        const QStringList odd{
            Text::tr("Tile @1 must be pressed an odd number of times, and is dark."),
            Text::tr("Tile @1 must be pressed an odd number of times, and is lit.")};
        const QStringList later{
            Text::tr("One solution presses tile @1 later, but it is dark and must wait."),
            Text::tr("One solution presses tile @1 later, but it is lit and must wait.")};
        return (tip.isOddInEverySolution ? odd : later)[isLit ? 1 : 0] + ' ' +
               (tip.isOnlyPress
                    ? Text::tr("Just one of the tiles that can be pressed now flips it.")
                    : Text::tr("The next press flips it."));
    }
    if (tip.isOnlyPress)
        return Text::tr("Just one tile can be pressed now.");
    if (tip.count % 2 == 0)
        return Text::tr(
            "The next press is a detour: it opens the way for others, and is made again later.");
    return tip.isOddInEverySolution
               ? Text::tr("The next tile must be pressed an odd number of times, and is ready now.")
               : Text::tr("One solution needs the next tile anyway, and it is ready now.");
}

/// The reason for a tip, in words. Empty where there is no short reason.
QString whyText(const Tip& tip, const Game& game) {
    switch (tip.reason) {
    case Reason::StrayPress:
    case Reason::StrayMark:
        if (tip.lamps.empty())
            break;
        return (aimsAtDark(game.puzzle()) ? Text::tr("Lamp @1 is lit.")
                                          : Text::tr("@1 is wrong.")) +
               ' ' +
               Text::tr(
                   "You have decided everything that changes it, so one of those is a mistake.");
    case Reason::Forced:
        return forcedText(tip, game);
    case Reason::Choice:
        return choiceText(tip);
    case Reason::Fits:
        return aimsAtDark(game.puzzle()) ? Text::tr("Every lamp that it flips is lit.")
                                         : Text::tr("Everything that it changes is wrong.");
    case Reason::Chase:
        return whyChaseText(tip, game);
    case Reason::TwinsCancel:
        return twinsText(tip);
    case Reason::Table:
        return Text::tr("The table gives the top-row presses that, chased down, mend just that "
                        "bottom row. Make them, and chase again.");
    case Reason::InOrder:
        return orderText(tip, game);
    case Reason::StrayTag:
    case Reason::Settle:
    case Reason::Link:
    case Reason::ChainEnd:
        return tagReasonText(tip, game);
    case Reason::Unfinished:
    case Reason::Shape:
    case Reason::Twin:
    case Reason::Explore:
    case Reason::None:
        break;
    }
    return {};
}

QString actionText(const Tip& tip, const Rules& rules) {
    if (rules.isLever(tip.tile)) {
        const QString name = thingName(rules, tip.tile);
        return tip.presses == 0
                   ? Text::tr("Leave %1 alone. Cross it out with X or a right-click.").arg(name)
               : tip.presses == 1 ? Text::tr("Press %1.").arg(name)
                                  : Text::tr("Press %1 %2.").arg(name, timesText(tip.presses));
    }
    if (tip.presses == 0)
        return Text::tr(
            "Leave the tile with the blue cross alone. Cross it out with X or a right-click.");
    if (tip.reason == Reason::StrayPress)
        return tip.presses == 1
                   ? Text::tr(
                         "The ringed press is your own, and better taken back: press it again.")
                   : Text::tr("The ringed tile is pressed too often. Press it %1 more, so that its "
                              "count comes round.")
                         .arg(timesText(tip.presses));
    if (tip.reason == Reason::StrayMark)
        return Text::tr("Press the ringed tile, although you crossed it out.");
    return tip.presses == 1 ? Text::tr("Press the ringed tile.")
                            : Text::tr("Press the ringed tile %1.").arg(timesText(tip.presses));
}

} // namespace

QString hintText(const Tip& tip, const Game& game, const Guide* guide) {
    Tip action = tip;
    if (tip.reason == Reason::Forced) // its reason ends with how often
        action.presses = std::min(tip.presses, 1);
    QStringList parts{actionText(action, game.rules()), lettered(whyText(tip, game), game)};
    if (guide)
        parts << (guide->isShortest()
                      ? Text::tr("The shortest way takes %n presses from here.", nullptr,
                                 guide->pressesLeft())
                      : Text::tr("Hints follow one solution of %n presses, not proven shortest.",
                                 nullptr, guide->pressesLeft()));
    return parts.join(' ').simplified();
}

QString cruxText(const Crux& crux, const Puzzle& puzzle) {
    Game then(puzzle); // the crux knows nothing of how the puzzle is shown, which the words go by
    for (const Move move : crux.position.history())
        then.play(move);
    if (crux.tip.reason == Reason::Forced)
        return forcedText(crux.tip, then);
    const auto letter = [&](std::size_t index) { return lampLetters(1 << index, puzzle.rules); };
    const QString last = letter(crux.lamps.size() - 1);
    return Text::tr("Each lamp from %1 to %2 in turn ties two tiles together, as the tags show.")
               .arg(letter(0), letter(crux.lamps.size() - 2)) +
           ' ' + tagReasonText(crux.tip, then).replace("@1", last);
}

QString nudgeText(const Coaching& coaching, Rung rung, const Game& game) {
    const Tip& tip = coaching.tip;
    switch (rung) {
    case Rung::Track:
        return trackText(*coaching.track);
    case Rung::Where:
        return lettered(whereText(tip, game), game);
    case Rung::Why:
        return lettered(whyText(tip, game), game);
    case Rung::Tile:
        break;
    }
    return tip.reason == Reason::Choice
               ? actionText(tip, game.rules()) + ' ' + Text::tr("That is a choice, and a good one.")
               : actionText(tip, game.rules());
}

} // namespace lightsout
