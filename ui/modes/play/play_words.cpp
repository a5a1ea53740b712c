#include "ui/modes/play/play_words.h"

#include "core/formats/dates.h"
#include "core/play/daily.h"
#include "ui/modes/play/coach_words.h"
#include "ui/words/answer_words.h"
#include "ui/words/game_words.h"
#include "ui/words/preset_words.h"
#include "ui/words/rules_words.h"
#include "ui/words/tag_words.h"

#include <QDate>
#include <QLocale>

namespace lightsout {

namespace {

std::optional<DailyTheme> themeOf(const Source& source) {
    return source.kind == Source::Kind::Daily ? dailyOf(source).theme() : std::nullopt;
}

QString dueText(const Game& game) {
    if (!game.rules().hasTurns())
        return movesText(game.rules());
    return game.rules().valueToPress(game.pressCount()) == 1
               ? Text::tr("Lit and unlit in turn: now press a lit tile.")
               : Text::tr("Lit and unlit in turn: now press an unlit tile.");
}

QString lostText(const PlayController& play, const Guide& guide) {
    if (guide.isOpen())
        return Text::tr("No way to win was found from here, though there may be one.");
    return play.game().rules().isOrdered() && play.guided().par()
               ? Text::tr("No order of presses wins from here. Undo, and try another.")
               : Text::tr("This board cannot be won.");
}

QString carryingOutText(Tip::Reason reason) {
    if (reason == Tip::Reason::Link)
        return Text::tr("tag them");
    return reason == Tip::Reason::Settle ? Text::tr("settle it") : Text::tr("mend it");
}

QString toolText(const PlayController& play) {
    const Game& game = play.game();
    if (play.round().showsPlan())
        return game.puzzle().isWonBy(game.rules().afterPresses(game.board(), game.plan()))
                   ? Text::tr(
                         "This plan would win.\nNow go back to pressing, and find an order for it.")
                   : Text::tr(
                         "Plan in any order.\nThe lights show what the planned presses would do.");
    return play.round().tool() == PlayTool::Mark
               ? Text::tr("Click or drag to cross out the tiles to leave alone.\nDashes show the "
                          "open tiles that flip a lamp.")
               : Text::tr("Click tiles that are pressed alike, and right-click their "
                          "opposites.\nTag a tile of another group to join the two.");
}

QString taskText(const Source& source, const Game& game) {
    const Puzzle& puzzle = source.puzzle();
    const QString goal =
        puzzle.showsGoal()
            ? Text::tr("Match the goal: a rim shows the colour that a tile should have.")
        : puzzle.asSeen().goal() != Goal::Reveal ? goalText(puzzle)
        : puzzle.picture.name == "duke"
            ? Text::tr("The vain duke hid his portrait behind these panels. Turn them all over.")
            : Text::tr("A picture waits behind these panels. Turn them all over.");
    if (puzzle.rules.makesTilesWait())
        return goal + ' ' + pressText(puzzle.rules) + '\n' + dueText(game) + ' ' +
               Text::tr("Round ones must wait.");
    if (puzzle.rules.hidesWires())
        return goal + '\n' + pressText(puzzle.rules) + ' ' + secretWiresText();
    if (puzzle.rules.hasLocks())
        return goal + ' ' +
               (source.recipe.logic && puzzle.rules.pattern() == plusPattern()
                    ? Text::tr("Reason it out: no guess is needed.")
                    : pressText(puzzle.rules)) +
               '\n' +
               (source.recipe.chains || themeOf(source) >= DailyTheme::Chains ||
                        source.idea() == LevelIdea::Tags
                    ? Text::tr("Tag tiles that are the same or opposite, and follow them from lamp "
                               "to lamp.")
                    : locksText() + ' ' + Text::tr("Right-click crosses a tile out."));
    const bool isShort = puzzle.goal() == Goal::AllOff || puzzle.goal() == Goal::AllOn;
    if (puzzle.rules.layout().cubeSide())
        return goal + ' ' + pressText(puzzle.rules) + '\n' + Text::tr("Drag the cube to turn it.");
    return goal + (isShort ? ' ' : '\n') + pressText(puzzle.rules);
}

} // namespace

QString gameTitle(const Round& round) {
    const Source& source = round.source();
    const bool isSecret = round.isFromSomeone() && !round.game().isWon();
    const std::string title =
        isSecret ? source.puzzle().titleBeforeWin() : source.puzzle().caption.title;
    if (!title.empty())
        return QString::fromStdString(title).simplified();
    if (const std::optional<DailyTheme> theme = themeOf(source))
        return themeTitle(*theme);
    if (source.kind == Source::Kind::Daily)
        return source.recipe.logic ? Text::tr("Daily logic") : Text::tr("Daily puzzle");
    if (source.kind != Source::Kind::Dealt)
        return source.pack->title.empty() ? Text::tr("Puzzle")
                                          : QString::fromStdString(source.pack->title).simplified();
    if (source.recipe.logic)
        return Text::tr("Logic");
    if (source.recipe.goal == Goal::Reveal && source.recipe.picture != "duke")
        return Text::tr("Hidden picture");
    const bool isClassic = source.recipe.rules.isClassic();
    if (isClassic && source.recipe.goal == Goal::AllOff)
        return presetTitle("classic");
    if (const std::string_view preset = source.recipe.presetName(); !preset.empty())
        return presetTitle(preset);
    return isClassic ? Text::tr("Lights Out") : Text::tr("Own rules");
}

QString gameSubtitle(const Source& source) {
    const Puzzle& puzzle = source.puzzle();
    QStringList parts;
    if (source.kind == Source::Kind::Daily)
        parts << QLocale().toString(dateOf(source.day), QLocale::LongFormat);
    else if (source.count() > 1)
        parts << Text::tr("%1 of %2").arg(source.index + 1).arg(source.count());
    else
        parts << rulesText(puzzle.rules);
    if (source.count() > 1 && !source.pack->title.empty())
        parts.prepend(isolated(QString::fromStdString(source.pack->title).simplified()));
    if (themeOf(source))
        parts.prepend(Text::tr("Daily logic"));
    if (source.kind == Source::Kind::Playtest)
        parts.prepend(Text::tr("Play-test"));
    if (!puzzle.caption.author.empty())
        parts << Text::tr("by %1").arg(
            isolated(QString::fromStdString(puzzle.caption.author).simplified()));
    return parts.join(" · ");
}

QString tipText(const PlayController& play) {
    if (const std::optional<DailyTheme> theme = themeOf(play.source()))
        return themeText(*theme);
    const std::string& own = play.source().puzzle().caption.tip;
    return QString::fromStdString(
        own.empty() || play.holdsTipBack() ? play.source().pack->description : own);
}

QString milestoneText(const PlayController& play, const Progress& progress) {
    const Source& source = play.source();
    if (source.kind != Source::Kind::Daily)
        return play.hasCompletedPack() ? Text::tr("That completes the pack.") : QString();
    const Win* result = dailyOf(source).resultIn(progress);
    if (play.round().isReplay())
        return Text::tr("A replay leaves the day’s result as it is.");
    if (result ? result->late : source.isLate)
        return Text::tr("It was played after its day.");
    return Text::tr("Your streak: %1.").arg(progress.streak(source.day));
}

QString guidance(const PlayController& play) {
    const Guide* guide = play.guided().guide();
    if (guide && !guide->isWinnable())
        return lostText(play, *guide);
    if (const Coaching* coaching = play.guided().coaching()) {
        const std::optional<int> color = play.guided().aimedColor();
        const QString aim = color ? colorText(play.game().rules(), *color) + ' ' : QString();
        return aim + (play.round().wantsHint()
                          ? hintText(coaching->tip, play.game(),
                                     play.guided().hintFollowsNudges() ? nullptr : guide)
                          : nudgeText(*coaching, play.guided().rung(), play.game()));
    }
    if (play.round().wantsHint() || play.round().nudges() > 0)
        return play.wasSearchStopped()
                   ? Text::tr("The search was stopped, so there is no help yet.")
                   : Text::tr("Looking for the best press…");
    if (play.isWatching())
        return Text::tr("The solution is playing itself.");
    if (play.round().showsOverlay())
        return play.game().rules().isOrdered()
                   ? Text::tr("Press the tiles in the order of their numbers.")
               : play.game().rules().levers().empty()
                   ? Text::tr("Press the dotted tiles, in any order.")
                   : Text::tr("Press what is dotted, in any order.");
    if (play.source().kind == Source::Kind::Daily && play.round().isReplay() &&
        play.game().standing() == 0)
        return goalText(play.game().puzzle()) + '\n' +
               Text::tr("You have won this one. A replay does not change the day’s result.");
    if (const std::optional<int> group = play.game().clashingGroup())
        return clashText(*group, play.game().isTrying());
    if (play.round().tool() != PlayTool::Press)
        return toolText(play);
    return taskText(play.source(), play.game());
}

QString spokenGuidance(const PlayController& play) {
    const Guide* guide = play.guided().guide();
    if (!play.guided().coaching() && (!guide || guide->isWinnable()))
        return {};
    const std::optional<int> tile = play.guided().toldTile();
    return tile ? guidance(play) + ' ' + placeName(play.game().rules(), *tile) + '.'
                : guidance(play);
}

QString refusalText(const Game& game, Move move) {
    if (changesNothing(game, move) && !game.rules().hidesWires())
        return Text::tr("That changes nothing, so it does not count as a press.");
    if (game.isWon() || !game.rules().canPress(move.tile) || game.allows(move))
        return {};
    if (move.isTagging() && !game.rules().allowsTags())
        return Text::tr("Tags need two colours, and presses in any order.");
    if (move.isTagging() && !game.isOpen(move.tile))
        return Text::tr("That tile is decided already, so it needs no tag.");
    return move.kind == Move::Kind::Press && game.rules().makesTilesWait() ? dueText(game)
                                                                           : QString();
}

QString nextNudgeText(const PlayController& play) {
    if (play.holdsTipBack())
        return Text::tr("a free tip");
    const Coaching* coaching = play.guided().coaching();
    if (!coaching || play.guided().toldTile())
        return {};
    if (const std::optional<Tip> tip = play.guided().tipToCarryOut())
        return carryingOutText(tip->reason);
    const Rung next = rungAfter(play.round().nudges() + 1, *coaching);
    if (next == Rung::Where)
        return Text::tr("where?");
    return next == Rung::Why && coaching->tip.reason != Tip::Reason::StrayTag
               ? Text::tr("why?")
               : Text::tr("which tile?");
}

QString shownSolutionText(const Guide& guide) {
    const bool shortest = guide.isShortest() && guide.shown().sum() == guide.pressesLeft();
    const QString length = pressesText(guide.shown().sum());
    const QString verdict = shortest             ? Text::tr("%1, shortest").arg(length)
                            : guide.isShortest() ? length
                                                 : Text::tr("%1, unproven").arg(length);
    if (!guide.sequence().empty())
        return Text::tr("In this order") + '\n' + verdict;
    if (guide.solutionCount().isOne())
        return Text::tr("The only solution") + '\n' + length;
    return Text::tr("Solution %1 of %2")
               .arg(guide.shownIndex() + 1)
               .arg(countText(guide.solutionCount())) +
           '\n' + verdict;
}

} // namespace lightsout
