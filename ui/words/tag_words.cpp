#include "ui/words/tag_words.h"

#include "ui/words/reason_text.h"

namespace lightsout {
namespace {

/// Whether the tagged tiles that pair off at the tip's lamp flip it, as opposite ones do.
bool doPairsFlip(const Tip& tip, const Game& game) {
    const Tags tags = game.tags();
    bool flips = false;
    for (const auto& [tile, lamps] : tip.reaches)
        flips ^= std::ranges::count(tip.area, tile) == 0 && tags.at(tile) < 0;
    return flips;
}

} // namespace

QString tagQuestionText(const Tip& tip, const Game& game) {
    if (tip.reason == Tip::Reason::StrayTag)
        return Text::tr("Think again about the sides of the outlined group.");
    if (tip.reason == Tip::Reason::Settle)
        return Text::tr("One tile of the outlined group is decided, so all the others follow.");
    if (tip.reaches.size() > tip.area.size())
        return Text::tr(
            "Look at @lamp @1. Two tiles of one group cancel there. Which @opens are left?");
    return game.tags() == Tags()
               ? Text::tr("No three @lamps force a tile, so start a chain at @lamp @1. Just two "
                          "@opens flip it. Are they the same, or opposite?")
               : Text::tr(
                     "Go on at @lamp @1. Just two @opens flip it. Are they the same, or opposite?");
}

QString tagReasonText(const Tip& tip, const Game& game) {
    if (tip.reason == Tip::Reason::StrayTag)
        return Text::tr("The outlined tile is on the wrong side of its group.");
    const int lamp = tip.lamps[0];
    const bool isWrong = game.board()[lamp] != game.puzzle().target[lamp];
    const bool pairsFlip = doPairsFlip(tip, game);
    const bool needsFlip = isWrong != pairsFlip;
    QStringList parts{(isWrong ? Text::tr("@Lamp @1 is %1.") : Text::tr("@Lamp @1 is not %1."))
                          .arg(wrongText(game.puzzle()))};
    if (tip.reaches.size() > tip.area.size())
        parts << (tip.reaches.size() > tip.area.size() + 2
                      ? (pairsFlip ? Text::tr("Its tagged pairs together flip it once.")
                                   : Text::tr("Its tagged pairs together leave it as it is."))
                  : pairsFlip
                      ? Text::tr("Its tagged pair is opposite, and so flips it once.")
                      : Text::tr("Its tagged pair is the same, and so leaves it as it is."));
    if (tip.reason == Tip::Reason::ChainEnd)
        parts << (needsFlip ? Text::tr("So the one tile that is left must be pressed.")
                            : Text::tr("So the one tile that is left must be left alone."));
    else
        parts
            << (needsFlip
                    ? Text::tr(
                          "So exactly one of the two outlined tiles is pressed: they are opposite.")
                    : Text::tr(
                          "So both outlined tiles are pressed, or neither: they are the same."));
    if (!tip.moves.empty() && tip.moves.front().kind == Move::Kind::Untag)
        parts << Text::tr("No tag is free, so some of yours must go.");
    return parts.join(' ');
}

} // namespace lightsout
