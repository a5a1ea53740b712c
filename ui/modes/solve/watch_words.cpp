#include "ui/modes/solve/watch_words.h"

#include "ui/modes/solve/screen_watcher.h"

namespace lightsout {
namespace {

QString causeText(GameWatch::Cause cause) {
    const QStringList causes{
        Text::tr("That press did not change the board as expected, so your game has other rules."),
        Text::tr("Each tile of this game has a shape of its own."),
        Text::tr("The usual rules cannot solve this board, so your game may have others.")};
    return causes[static_cast<int>(cause)];
}

QString elsewhereText() {
    return Text::tr("For another game in another place, choose Other grid.");
}

WatchWords wonWords(bool isLost) {
    return {Text::tr("That should be a win"),
            Text::tr("If your game goes on, another colour wins it. The ring comes back with the "
                     "next level.") +
                (isLost ? ' ' + elsewhereText() : QString())};
}

} // namespace

WatchWords wordsOf(const ScreenWatcher& watcher) {
    const GameWatch& watch = watcher.watch();
    if (watch.hasWon() || (watcher.isLost() && watch.mayHaveWon()))
        return wonWords(watcher.isLost());
    if (!watch.hasBoard())
        return {Text::tr("Looking for a board"),
                Text::tr("Bring your game to the front, so that all of its board shows.") + ' ' +
                    Text::tr("If its tiles are all alike, it helps to press one.")};
    if (watcher.isLost())
        return {Text::tr("The board is out of sight"),
                Text::tr("The ring comes back when all of the board shows again.") + ' ' +
                    elsewhereText()};
    if (!watch.rules().knowsOrder())
        return {Text::tr("Press the ring, to show the order of the colours"),
                Text::tr("A few presses will tell which colour comes after which.")};
    if (watch.rules().isLearning())
        return {
            Text::tr("Learning the rules: %n tiles to go", nullptr, watch.rules().unseenCount()),
            causeText(watch.cause()) + ' ' +
                Text::tr("Press the ring each time, so that every tile is seen once. The solution "
                         "follows.")};
    if (watch.phase() == GameWatch::Phase::Unsolvable)
        return {Text::tr("No solution for this colour"),
                Text::tr("The presses that were seen cannot give every tile this colour. Another "
                         "may win your game.")};
    if (watch.pressesLeft() == 0)
        return {Text::tr("Working…"), {}};
    return {
        Text::tr("%n presses left", nullptr, watch.pressesLeft()),
        Text::tr("Press the ring in your game. It moves on by itself.") +
            (watch.isShortest() ? QString() : ' ' + Text::tr("This way is not proven shortest."))};
}

QString bannerText(const ScreenWatcher& watcher) {
    return Text::tr("Lights Out is watching") + '\n' + wordsOf(watcher).heading;
}

} // namespace lightsout
