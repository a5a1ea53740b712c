#include "ui/modes/solve/copied_board.h"

#include "core/game/drawing.h"

namespace lightsout {

Aim CopiedBoard::aim() const {
    const Goal goal = puzzle.goal();
    return chosenAim.value_or(goal == Goal::AllOff  ? Aim::AllOff
                              : goal == Goal::Match ? Aim::Painted
                                                    : Aim::AllOn);
}

Puzzle CopiedBoard::whole() const {
    return aim() == Aim::OneColor
               ? Puzzle{.rules = puzzle.rules, .start = puzzle.start, .anyColor = true}
               : puzzle;
}

bool CopiedBoard::lacksWiring() const {
    return puzzle.rules == setUp.rules &&
           std::ranges::any_of(presets(), [this](const Preset& preset) {
               return preset.wiringVaries && preset.spec == puzzle.rules.spec();
           });
}

void CopiedBoard::takeWhole(const Puzzle& whole) {
    if (isHalfTaught())
        endTeaching();
    *this = {{whole.rules, whole.start, whole.target},
             setUp,
             whole.anyColor ? std::optional(Aim::OneColor) : std::nullopt};
}

void CopiedBoard::takeBoard(const Rules& rules, const Board& board) {
    const Puzzle bare{rules, board, underRules(setUp, rules).target};
    *this = {.puzzle = bare,
             .setUp = bare,
             .chosenAim = chosenAim,
             .teaching = rules == puzzle.rules ? teaching : std::nullopt};
}

void CopiedBoard::takeImage(const QImage& image) {
    takeBoard(setUp.rules, setUp.rules.blank());
    screenshot = Screenshot::of(image, puzzle.rules.layout());
}

void CopiedBoard::setRules(const Rules& rules) {
    const bool readingHolds = looksAlike(rules, puzzle.rules);
    setUp = puzzle = underRules(puzzle, rules);
    teaching.reset();
    if (!rules.layout().grid())
        screenshot.reset();
    if (!screenshot || readingHolds)
        return;
    if (screenshot->grid == Screenshot::Grid::PlacedByHand) {
        puzzle.start = screenshot->read(rules);
    } else {
        screenshot = Screenshot{screenshot->image, screenshot->corners};
        puzzle.start = rules.blank();
    }
}

void CopiedBoard::beginTeaching(const Rules& rules) {
    setRules(rules);
    setUp = puzzle = *Teaching::unwired(puzzle);
    screenshot.reset();
    guessedOn.reset();
    teaching.emplace();
}

void CopiedBoard::endTeaching() {
    if (isHalfTaught())
        takeBoard({}, Rules().blank());
    teaching.reset();
}

void CopiedBoard::teachPress(int position, bool again) {
    teaching->press(puzzle, position, again);
}

void CopiedBoard::confirmTaught() {
    teaching->confirm(puzzle);
    setUp = puzzle;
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
    setAim(preset.goal == Goal::Same                      ? Aim::OneColor
           : preset.goal == Goal::Match && !preset.target ? Aim::Painted
                                                          : Aim::AllOff);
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
