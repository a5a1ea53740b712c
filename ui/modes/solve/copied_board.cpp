#include "ui/modes/solve/copied_board.h"

#include "core/game/drawing.h"

namespace lightsout {

Aim CopiedBoard::aim() const {
    const Goal goal = puzzle.goal();
    return chosenAim.value_or(goal == Goal::AllOff  ? Aim::AllOff
                              : goal == Goal::Match ? Aim::Painted
                                                    : Aim::AllOn);
}

void CopiedBoard::takeWhole(const Puzzle& whole) {
    *this = {{whole.rules, whole.start, whole.target}, setUp};
}

void CopiedBoard::takeBoard(const Rules& rules, const Board& board) {
    const Puzzle bare{rules, board, underRules(setUp, rules).target};
    *this = {bare, bare, chosenAim};
}

void CopiedBoard::takeImage(const QImage& image) {
    takeBoard(setUp.rules, setUp.rules.blank());
    screenshot = Screenshot::of(image, puzzle.rules.layout());
}

void CopiedBoard::setRules(const Rules& rules) {
    const bool readingHolds = looksAlike(rules, puzzle.rules);
    setUp = puzzle = underRules(puzzle, rules);
    if (!screenshot || readingHolds)
        return;
    if (screenshot->grid == Screenshot::Grid::PlacedByHand) {
        puzzle.start = screenshot->read(rules);
    } else {
        screenshot = Screenshot{screenshot->image, screenshot->corners};
        puzzle.start = rules.blank();
    }
}

void CopiedBoard::setAim(Aim aim) {
    const bool uniform = aim == Aim::AllOff || aim == Aim::AllOn;
    chosenAim = uniform ? std::nullopt : std::optional(aim);
    if (uniform)
        setTarget(aim == Aim::AllOff ? puzzle.rules.blank() : puzzle.rules.allOn());
}

void CopiedBoard::setTarget(const Board& target) {
    puzzle.target = target;
    setUp.target = underRules(puzzle, setUp.rules).target;
}

void CopiedBoard::setGoalOf(const Preset& preset) {
    setAim(preset.goal == Goal::Match && !preset.target ? Aim::Painted : Aim::AllOff);
    setTarget(withGoalOf(puzzle, preset).target);
}

void CopiedBoard::setBoard(const Board& board, std::optional<int> tile) {
    puzzle.start = board;
    if (!isKnown()) // the user has given up on the image
        screenshot.reset();
    if (screenshot && tile)
        screenshot->doubtful.set(*tile, 0);
}

void CopiedBoard::placeGrid(const Quad& corners, Screenshot::Grid how) {
    screenshot->corners = corners;
    screenshot->grid = how;
    puzzle.start = screenshot->read(puzzle.rules);
}

} // namespace lightsout
