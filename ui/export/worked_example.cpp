#include "ui/export/worked_example.h"

#include "ui/paint/plate_painter.h"
#include "ui/words/wording.h"

namespace lightsout {
namespace {

constexpr int widestWithRoomToWork = 8;
constexpr int mostTilesInExample = 40;

/// Two presses that share a lamp where the rules allow, so that one is seen to flip it back.
std::array<int, 2> pressesOfExample(const Rules& rules) {
    const int first = rules.typicalPress();
    for (const std::vector<int>& tiles : {rules.reach(first), rules.pressableTiles()})
        for (const int tile : tiles)
            if (tile != first && rules.canPress(tile))
                return {first, tile};
    return {first, first};
}

} // namespace

bool hasRoomToWork(const Puzzle& puzzle) {
    const Rules& rules = puzzle.rules;
    return rules.colors() == 2 && !rules.isOrdered() && !rules.hasLinks() && !puzzle.showsGoal() &&
           rules.layout().extent().x <= widestWithRoomToWork;
}

QString legendText(const Puzzle& puzzle, bool hasPar) {
    const Rules& rules = puzzle.rules;
    QStringList sentences;
    if (rules.colors() == 2 && rules.spec().appearance.faces == Faces::Lamps)
        sentences << Text::tr("A shaded tile is lit, and a white one is off.");
    if (rules.pattern() == plusPattern())
        sentences << Text::tr("Neighbours share a side, and not just a corner.");
    if (!rules.isOrdered())
        sentences << Text::tr("The order of presses does not matter.");
    if (hasPar)
        sentences << Text::tr("Par is the fewest presses that win. Any way that wins is right, but "
                              "try to find one at par.");
    return sentences.join(' ');
}

void printWorkedExample(Sheet& sheet, const Puzzle& puzzle) {
    const Rules rules = puzzle.rules.isClassic() ? *Rules::make({.size = {4, 3}}) : puzzle.rules;
    if (rules.isOrdered() || rules.hasLinks() || rules.area() > mostTilesInExample ||
        rules.pressableCount() < 2)
        return;
    const std::array<int, 2> presses = pressesOfExample(rules);
    Scene scene{.rules = rules};
    Board tally = rules.blank();
    for (const int press : presses) {
        rules.press(scene.board, press, rules.colors() - 1);
        for (const int lamp : rules.reach(press))
            tally.set(lamp, tally[lamp] + 1);
    }

    const QRectF row = sheet.rest();
    const double boardWidth = 0.95 * Sheet::inch;
    double left = row.left();
    double height = 0;
    const auto figure = [&](double share, const QString& caption, const Board& strokes) {
        Sheet board = sheet.within({left, row.top(), boardWidth, row.height()});
        board.board(scene, boardWidth, Theme::worksheet(), strokes);
        Sheet words = sheet.within({left + boardWidth, row.top() + 0.04 * Sheet::inch,
                                    share * row.width() - boardWidth, row.height()});
        words.text(caption, {.points = 7, .alignment = Qt::AlignLeft, .inchesAfter = 0});
        height = std::max({height, board.rest().top() - row.top(), words.rest().top() - row.top()});
        left += share * row.width();
    };
    const QStringList captions{
        Text::tr("An example. To turn every tile off, press the one with the ring."),
        Text::tr("That leaves this. Press the ringed tile here, and all are off.")};
    for (int index = 0; index < 2; ++index) {
        scene.presses = rules.blank();
        scene.presses.set(presses[index], 1);
        figure(0.27, captions[index], {});
        rules.press(scene.board, presses[index]);
    }
    scene.presses = {};
    if (hasRoomToWork(puzzle))
        figure(0.46,
               Text::tr("To work on paper, use the empty grid. For each press, put a stroke on "
                        "every tile that it flips. A tile that must change needs an odd number of "
                        "strokes, and any other an even number, or none."),
               tally);
    sheet.skip(height);
}

} // namespace lightsout
