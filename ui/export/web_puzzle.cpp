#include "ui/export/web_puzzle.h"

#include "core/formats/puzzle_file.h"
#include "core/game/lamp_states.h"
#include "core/game/tools.h"
#include "ui/export/drawings.h"
#include "ui/export/web_steps.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/plate_painter.h"
#include "ui/paint/press_picture.h"
#include "ui/paint/wire_painter.h"
#include "ui/words/answer_words.h"
#include "ui/words/reason_text.h"
#include "ui/words/rules_words.h"
#include "ui/words/wiring_words.h"

namespace lightsout {
namespace {

constexpr int figureSide = 320;

/// A rectangle as JSON, measured in cell widths from the corner of the plate.
QJsonArray boxOf(const QRectF& rect, const Geometry& geometry) {
    const QPointF corner = rect.topLeft() - geometry.plate().topLeft();
    QJsonArray box;
    for (const double length : {corner.x(), corner.y(), rect.width(), rect.height()})
        box.append(std::round(1'000 * length / geometry.pitch()) / 1'000);
    return box;
}

/// A cell as JSON. Other cells are given by their distance from it, which compresses well.
QJsonObject cellOf(const Rules& rules, int cell) {
    QJsonArray arrows;
    for (const Spot direction : {Spot{-1, 0}, {0, -1}, {1, 0}, {0, 1}})
        arrows.append(rules.layout().cellTowards(cell, direction, [&](int other) {
            return !rules.isHole(other);
        }) - cell);
    QJsonObject json{{"name", rules.isLever(cell)
                                  ? Text::tr("Lever %1").arg(letterOf(rules.keyOf(cell)))
                                  : tileName(rules.layout(), cell)},
                     {"label", ownName(rules, cell)},
                     {"arrows", arrows}};
    if (rules.isLever(cell))
        json.insert("isLever", true);
    if (rules.isLocked(cell))
        json.insert("isLocked", true);
    if (!rules.canPress(cell))
        return json;
    std::map<int, QJsonArray> byAmount;
    for (const int other : rules.reach(cell))
        byAmount[modulo(rules.amount(cell, other), rules.colors())].append(other - cell);
    QJsonArray effects;
    for (const auto& [amount, reached] : byAmount)
        effects.append(QJsonObject{{"adds", amount}, {"to", reached}});
    json.insert("effects", effects);
    return json;
}

QJsonArray cellsOf(const Scene& scene, const Geometry& geometry, WebArt& art) {
    const Rules& rules = scene.rules;
    const bool hasMaps = hasLittleMaps(rules);
    const bool isNumbered = hasNumberedTiles(rules);
    QJsonArray cells;
    for (int cell = 0; cell < rules.area(); ++cell) {
        if (rules.isHole(cell)) {
            cells.append(QJsonValue());
            continue;
        }
        QJsonObject json = cellOf(rules, cell);
        json.insert("box", boxOf(geometry.cell(cell), geometry));
        json.insert("look", art.lookOf(scene, cell, hasMaps));
        if (isNumbered && rules.isTile(cell))
            json.insert("number", cell + 1);
        if (rules.hidesWires() && rules.canPress(cell))
            json.insert("wires", art.wiresOf(scene, geometry, cell));
        cells.append(json);
    }
    return cells;
}

QJsonArray digitsOf(const std::vector<Board>& boards) {
    QJsonArray texts;
    for (const Board& board : boards)
        texts.append(QString::fromStdString(board.text()).remove('/'));
    return texts;
}

QJsonObject answerOf(const SolvedPuzzle& solved) {
    const Answer& answer = solved.answer;
    const std::optional<Solution> best = solved.solution();
    QJsonArray sequence;
    for (const int cell : answer.sequence)
        sequence.append(cell);
    const bool isComplete =
        answer.solutionCount.approximate() == static_cast<double>(answer.solutions.size());
    return {
        {"solutions", solved.puzzle.rules.isOrdered() ? QJsonArray() : digitsOf(answer.solutions)},
        {"sequence", sequence},
        {"par", best ? best->length() : QJsonValue()},
        {"isProven", answer.shortest},
        {"isComplete", isComplete},
        {"flaw", best ? QString() : firstFlawText({.puzzles = {solved}})}};
}

QJsonArray tableOf(const Rules& rules) {
    const QStringList known = wiringTable(rules);
    const QStringList unseen = playersTable(rules, Text::tr("not seen yet"));
    QJsonArray lines;
    for (const int position : pressesInTable(rules))
        lines.append(QJsonObject{
            {"cell", position}, {"text", known[lines.size()]}, {"unseen", unseen[lines.size()]}});
    return lines;
}

QJsonArray colorsOf(const Rules& rules) {
    const Theme theme = Theme::dark();
    QJsonArray colors{theme.unlitEdge.name()}; // the dark of a tile would not show in a thumbnail
    for (int value = 1; value < rules.colors(); ++value)
        colors.append(theme.tile(value, rules.colors()).name());
    return colors;
}

QJsonArray figuresOf(const Puzzle& puzzle) {
    QJsonArray figures;
    const auto add = [&](const QString& caption, const Scene& scene) {
        const QImage image = thumbnail(scene, Theme::dark(), figureSide, 1).toImage();
        figures.append(QJsonObject{{"caption", caption},
                                   {"png", QString::fromLatin1(pngOf(image).toBase64())}});
    };
    if (puzzle.goal() == Goal::Match)
        add(Text::tr("Goal"), {puzzle.rules, puzzle.target});
    if (const std::optional<Scene> diagram = pressDiagram(puzzle.rules))
        add(Text::tr("A press"), *diagram);
    return figures;
}

} // namespace

QJsonObject webPuzzleOf(const SolvedPuzzle& solved, const std::string& packDescription,
                        WebArt& art) {
    const Puzzle puzzle = solved.puzzle.asSeen();
    const Rules& rules = puzzle.rules;
    const QJsonArray steps = webStepsOf({puzzle, solved.answer});
    const bool takesNotes = invitesNotes(rules) && !rules.isOrdered();
    // The page puts in the picture itself, so any image stands for it here.
    const Scene scene{.rules = rules,
                      .picture =
                          puzzle.picture.isEmpty() ? QImage() : QImage(1, 1, QImage::Format_RGB32),
                      .goal = puzzle.goal() == Goal::Match ? puzzle.target : Board(),
                      .framed = puzzle.goal() == Goal::Reveal};
    const Geometry geometry(rules.layout(),
                            {{}, 100.5 * Geometry::outerSize(rules.layout(), rimOf(scene))}, 1,
                            rimOf(scene));
    const auto& [title, author, message, ownTip, story, tipNeeds] = puzzle.caption;
    const std::string& tip = ownTip.empty() ? packDescription : ownTip;
    QJsonArray turns;
    for (int turn = 0; turn < 2 && rules.makesTilesWait(); ++turn)
        turns.append(*rules.valueToPress(turn));
    return {
        {"boardId", QString::fromStdString(identityOf(solved.puzzle))},
        {"title", QString::fromStdString(solved.puzzle.titleBeforeWin())},
        {"wonTitle", QString::fromStdString(title)},
        {"byline", author.empty()
                       ? QString()
                       : Text::tr("by %1").arg(isolated(QString::fromStdString(author)))},
        {"story", QString::fromStdString(story)},
        {"tip",
         pageOffers(tipNeeds, rules, !steps.isEmpty()) ? QString::fromStdString(tip) : QString()},
        {"tipNeedsMouse", tipNeeds == TipNeed::RightClick || tipNeeds == TipNeed::Pointing},
        {"message", QString::fromStdString(message)},
        {"instruction", instructionText(solved.puzzle) +
                            (scene.goal.area() > 0
                                 ? ' ' + Text::tr("A rim shows the colour that a tile should have.")
                                 : QString())},
        {"table", tableOf(rules)},
        {"hidesWires", rules.hidesWires()},
        {"needsMaps", !rules.levers().empty() && !showsAllWires(rules)},
        {"surprise",
         solved.puzzle.hidesGoal() ? digitsOf({solved.puzzle.target}).first() : QJsonValue()},
        {"takesCrosses", takesNotes},
        {"takesTags", takesNotes && rules.allowsTags()},
        {"showsLampStates", showsLampStates(puzzle)},
        {"aimsAtDark", aimsAtDark(puzzle)},
        {"steps", steps},
        {"figures", figuresOf(puzzle)},
        {"plate", boxOf(geometry.plate(), geometry)},
        {"tiles", boxOf(geometry.tiles(), geometry)},
        {"ground", art.groundOf(scene, geometry)},
        {"cells", cellsOf(scene, geometry, art)},
        {"states", rules.colors()},
        {"colors", colorsOf(rules)},
        {"turns", turns},
        {"start", digitsOf({puzzle.start}).first()},
        {"targets", digitsOf(Question::of(puzzle).targets())},
        {"answer", answerOf(solved)}};
}

} // namespace lightsout
