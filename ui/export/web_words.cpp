#include "ui/export/web_words.h"

#include "ui/words/wording.h"

namespace lightsout {

QJsonObject pageWords() {
    return {
        {"undo", Text::tr("Undo")},
        {"restart", Text::tr("Restart")},
        {"hint", Text::tr("Hint")},
        {"nudge", Text::tr("Nudge")},
        {"zoomIn", Text::tr("Zoom in")},
        {"zoomOut", Text::tr("Zoom out")},
        {"tapToZoom", Text::tr("Tap the board to zoom in there.")},
        {"press", Text::tr("Press")},
        {"cross", Text::tr("Cross out")},
        {"tag", Text::tr("tag %1")},
        {"opposite", Text::tr("tag %1 opposite")},
        {"isMarked", Text::tr("marked")},
        {"isUnseen", Text::tr("not seen yet")},
        {"lamp", Text::tr("lamp %1")},
        {"settle", Text::tr("Settle")},
        {"depth", Text::tr("Depth")},
        {"begin", Text::tr("Begin")},
        {"isSettled", Text::tr("settled")},
        {"isStuck", Text::tr("stuck")},
        {"isOutlined", Text::tr("outlined")},
        {"isLeft", Text::tr("leave alone")},
        {"isWon", Text::tr("Won")},
        {"tagLegend", Text::tr("The three shapes are tags. Give two tiles the same shape if both "
                               "are pressed or neither, and make one hollow if just one is.")},
        {"crossing", Text::tr("Tap the tiles to leave alone.")},
        {"tagging", Text::tr("Tap tiles that are pressed alike, and tap again for their "
                             "opposites. Tag a tile of another group to join the two.")},
        {"crossed", Text::tr("That tile is crossed out. Rub the cross out first.")},
        {"mistake", Text::tr("One of your presses, crosses or tags is a mistake.")},
        {"mistakeHere", Text::tr("Think again about what you put on the outlined tile.")},
        {"takeBack",
         Text::tr("The ringed press is your own, and better taken back: press it again.")},
        {"pressCrossed", Text::tr("Press the ringed tile, although you crossed it out.")},
        {"strayTag", Text::tr("Your presses and crosses are right, but a tag is wrong.")},
        {"strayGroup", Text::tr("Think again about the sides of the outlined group.")},
        {"nudgeMends", Text::tr("Another nudge mends it for you.")},
        {"settling",
         Text::tr("One tile of the outlined group is decided, so all the others follow.")},
        {"nudgeSettles", Text::tr("Choose Settle, or nudge again.")},
        {"chain", Text::tr("This takes a chain, from lamp %1 to lamp %2.")},
        {"linkAsk", Text::tr("Just the two outlined tiles are left to flip lamp %1. Are they the "
                             "same, or opposite?")},
        {"endAsk", Text::tr("Just the outlined tile is left to flip lamp %1. Must it be pressed?")},
        {"pairsDropOut", Text::tr("Tagged tiles drop out in pairs.")},
        {"lampIsOff", Text::tr("Lamp %1 is already off.")},
        {"lampIsLit", Text::tr("Lamp %1 is lit.")},
        {"lampIsRight", Text::tr("Lamp %1 is already correct.")},
        {"lampIsWrong", Text::tr("Lamp %1 is wrong.")},
        {"pairsFlip", Text::tr("Its tagged pairs together flip it once.")},
        {"pairsKeep", Text::tr("Its tagged pairs together leave it as it is.")},
        {"areOpposite",
         Text::tr("So exactly one of the two outlined tiles is pressed: they are opposite.")},
        {"areSame", Text::tr("So both outlined tiles are pressed, or neither: they are the same.")},
        {"nudgeTags", Text::tr("Tag them so, or nudge again.")},
        {"mustPress", Text::tr("So the one tile that remains must be pressed.")},
        {"mustLeave", Text::tr("So the one tile that remains must be left alone.")},
        {"ruledOut", Text::tr("Earlier steps rule out what is crossed in blue.")},
        {"pressRing", Text::tr("Press the ring.")},
        {"leaveCross",
         Text::tr("The tile with the blue cross is left alone. Tap it to cross it out.")},
        {"keys", Text::tr("Keys")},
        {"commonKeys", Text::tr("Arrows move, and Space presses. H is a hint, R restarts, "
                                "Ctrl+Z undoes and Ctrl+Y redoes.")},
        {"crossKeys", Text::tr("X or a right-click crosses out.")},
        {"tagKeys", Text::tr("1, 2 and 3 tag, and with Shift tag as opposite. G settles a group.")},
        {"nudgeKeys", Text::tr("N is a nudge.")},
        {"zoomKeys", Text::tr("Z zooms.")},
        {"next", Text::tr("Next puzzle")},
        {"again", Text::tr("Play again")},
        {"presses", Text::tr("Presses")},
        {"par", Text::tr("Par")},
        {"board", Text::tr("Board")},
        {"puzzle", Text::tr("Puzzle")},
        {"atPar", Text::tr("That is par.")},
        {"packSolved", Text::tr("You have solved them all.")},
        {"notNow", Text::tr("Round tiles must wait.")},
        {"stuck", Text::tr("No tile can be pressed now. Undo, and try another.")},
        {"isOn", Text::tr("on")},
        {"isOff", Text::tr("off")},
        {"isHinted", Text::tr("hint")},
        {"isLocked", Text::tr("locked")},
        {"isPressed", Text::tr("pressed")},
        {"hasValue", Text::tr("value %1")}};
}

QJsonObject pageSentencesByCount() {
    QJsonObject json;
    for (const int count : {1, 2, 5})
        json.insert(
            QString::number(count),
            QJsonObject{
                {"solved", Text::tr("Solved in %n presses", nullptr, count)},
                {"overPar", Text::tr("It can be done in %n presses.", nullptr, count)},
                {"shortestHint",
                 Text::tr("Press the ring. The shortest way from here takes %n presses.", nullptr,
                          count)},
                {"otherHint",
                 Text::tr(
                     "Press the ring. That way takes %n presses, and there may be a better one.",
                     nullptr, count)},
                {"pressRingOften",
                 Text::tr("Press the ring. It takes %n presses.", nullptr, count)},
                {"pressRingMore",
                 Text::tr("The ringed tile needs %n more presses.", nullptr, count)},
                {"undoHint",
                 Text::tr("Undo %n presses to get back to a way that wins.", nullptr, count)}});
    return json;
}

} // namespace lightsout
