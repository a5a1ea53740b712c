#include "ui/words/game_words.h"

#include "core/generate/concealing.h"

namespace lightsout {

QStringList difficultyTexts() {
    return {Text::tr("Easy"), Text::tr("Medium"), Text::tr("Hard"), Text::tr("Expert")};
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
                ? Text::tr("1 of %n tiles shows at the start.", nullptr, puzzle.rules.tileCount())
                : Text::tr("%1 of %n tiles show at the start.", nullptr, puzzle.rules.tileCount())
                      .arg(shown)) +
           (2 * shown > puzzle.rules.tileCount() ? ' ' + Text::tr("A smaller board hides more.")
                                                 : QString());
}

QString themeTitle(DailyTheme theme) {
    const QStringList titles{
        Text::tr("Pairs of lamps"),      Text::tr("A shape"),          Text::tr("Hexagons"),
        Text::tr("Three at a time"),     Text::tr("A hidden picture"), Text::tr("Chains"),
        Text::tr("Chains and a picture")};
    return titles[static_cast<int>(theme)];
}

QString themeText(DailyTheme theme) {
    const QStringList texts{
        Text::tr("Monday: compare two lamps. If the same open tiles flip both, but for one, that "
                 "one is decided."),
        Text::tr("Tuesday: a board with a shape. Few tiles reach the lamps at its tips, so look "
                 "there first."),
        Text::tr(
            "Wednesday: hexagons, with six neighbours each. No step takes more than two lamps."),
        Text::tr("Thursday: some steps take three lamps together."),
        Text::tr("Friday: a larger board with steps of three lamps, and a picture to win."),
        Text::tr(
            "Saturday: chains. Where two open tiles flip a lamp, tag them, and follow the tags."),
        Text::tr("Sunday: chains on a larger board, and a picture to win.")};
    return texts[static_cast<int>(theme)];
}

QString streakRuleText() {
    return Text::tr("One missed day a week does not end a streak.");
}

} // namespace lightsout
