#include "core/edit/layer.h"

#include "core/board/limits.h"
#include "core/edit/drawing.h"
#include "core/edit/lettering.h"

#include <algorithm>

namespace lightsout {
namespace {

/// A layer on which two puzzles differ, and if possible the one that is on show.
Layer layerThatDiffers(const Puzzle& first, const Puzzle& second, Layer shown) {
    if (second.dealtAs) // its start is on show in the preview
        return shown == Layer::Start ? Layer::Target : shown;
    const bool inStart = first.start != second.start;
    const bool inGoal = first.target != second.target || first.picture != second.picture;
    if (inStart != inGoal && first.rules == second.rules)
        return inStart ? Layer::Start : Layer::Target;
    RuleSpec rewired = first.rules.spec();
    rewired.pattern = second.rules.spec().pattern;
    rewired.amounts = second.rules.spec().amounts;
    const bool inWires = (first.rules.hasLinks() || second.rules.hasLinks()) &&
                         first.rules != second.rules && rewired == second.rules.spec();
    return inWires ? Layer::Wiring : shown;
}

} // namespace

Layer layerToShow(const Puzzle& puzzle) {
    return puzzle.target.isBlank() && !puzzle.start.isBlank() && !puzzle.dealtAs ? Layer::Start
                                                                                 : Layer::Target;
}

Board boardOnLayer(const Puzzle& puzzle, Layer layer) {
    if (layer == Layer::Target)
        return puzzle.target;
    return puzzle.hidesGoal() ? puzzle.asSeen(puzzle.start) : puzzle.start;
}

Puzzle withLayerPainted(Puzzle puzzle, Layer layer, const Board& board) {
    const Rules& rules = puzzle.rules;
    if (layer != Layer::Target) {
        puzzle.start = puzzle.hidesGoal() ? added(board, puzzle.target, rules.colors()) : board;
        puzzle.dealtAs.reset();
        return puzzle;
    }
    // A start that was made for the goal follows it, so that the solution stays the same.
    const bool wasMadeForGoal = puzzle.dealtAs || puzzle.hidesGoal() || rules.hasLocks();
    if (wasMadeForGoal && (puzzle.dealtAs || !puzzle.start.isBlank()) && !rules.isOrdered())
        puzzle.start = difference(puzzle.change(), board, rules.colors());
    puzzle.target = board;
    return puzzle;
}

Result<std::optional<Puzzle>> withWordsStamped(const Puzzle& puzzle, Layer layer, const Pen& pen) {
    const auto side = [](int present, int needed) {
        return present >= needed ? present : std::min(needed + 2, limits::side);
    };
    const Size now = puzzle.rules.grid();
    const Size word = pen.word.size();
    for (Size size{side(now.width, word.width), side(now.height, word.height)};
         size.height <= limits::side; ++size.height) {
        const Result<Rules> rules = Rules::make(resized(puzzle.rules.spec(), size));
        if (!rules)
            return rules.error();
        const Puzzle larger = underRules(puzzle, *rules);
        const Board board = boardOnLayer(larger, layer);
        if (const std::optional<int> room = roomForLettering(board, word, pen.value.value_or(1)))
            return std::optional(
                withLayerPainted(larger, layer, Stroke(*rules, board, pen, *room, false).result()));
    }
    return std::optional<Puzzle>();
}

Layer retrace(Draft& draft, void (Draft::*undoOrRedo)(), Layer shown) {
    const auto before = draft.shared().puzzles;
    (draft.*undoOrRedo)();
    const auto after = draft.shared().puzzles;
    const auto [was, is] = std::ranges::mismatch(before, after);
    const bool isOneEdited = before.size() == after.size() && is != after.end() &&
                             std::equal(std::next(is), after.end(), std::next(was));
    if (!isOneEdited)
        return before != after && after.size() > 1 ? Layer::Pack : shown;
    draft.select(static_cast<int>(is - after.begin()));
    return layerThatDiffers(**was, **is, shown);
}

} // namespace lightsout
