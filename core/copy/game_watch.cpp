#include "core/copy/game_watch.h"

#include "core/answer/guide.h"

#include <algorithm>

namespace lightsout {
namespace {

constexpr int repeatsToBelieve = 2;
constexpr int stillRepeatsToSettle = 3;
constexpr int repeatsToSettle = 20; // in a game whose picture never rests

} // namespace

void GameWatch::find(const FoundBoard& found) {
    isSeeking_ = false;
    hasOwnShapes_ = found.hasOwnShapes;
    if (found.isSameGame && hasBoard()) {
        repeats_ = stillRepeats_ = 0;
        return;
    }
    *this = GameWatch(setRules_);
    isSeeking_ = false;
    hasOwnShapes_ = found.hasOwnShapes;
    const Rules guess = rulesOnGrid(withColors(setRules_, found.grid.colors()), found.grid);
    const bool fits =
        guess.allOn() == found.grid.allOn() && !guess.isOrdered(); // the same tiles and colours
    rules_ = WatchedRules(fits ? guess : found.grid);
    colors_ = found.glimpse.colors;
    winner_ = found.likelyWinner;
    if (hasOwnShapes_)
        beginLearning(Cause::OwnShapes);
}

void GameWatch::see(const Glimpse& glimpse) {
    if (!hasBoard())
        return;
    const std::optional<Board> seen = glimpse.isDisturbed ? std::nullopt : withoutHover(glimpse);
    if (isSeeking_ && seen != colors_)
        return;
    isSeeking_ = false;
    noteIfUnglowing(glimpse);
    if (std::exchange(isSteady_, seen == colors_ && !glimpse.isRedrawn))
        pointerAtChange_ = glimpse.pointer;
    if (isSteady_ || seen != pending_)
        repeats_ = stillRepeats_ = 0;
    pending_ = seen;
    if (isSteady_)
        return;
    ++repeats_;
    stillRepeats_ = glimpse.isMoving ? 0 : stillRepeats_ + 1;
    const bool hasSettled = stillRepeats_ >= stillRepeatsToSettle || repeats_ >= repeatsToSettle;
    const bool isPress =
        seen && !glimpse.isRedrawn && repeats_ >= repeatsToBelieve && isExpected(*seen);
    if (seen && hasSettled && glimpse.isRedrawn)
        forgetBoard();
    else if (isPress || (seen && hasSettled))
        believe(*seen);
    else
        isSeeking_ = hasSettled;
}

GameWatch::Phase GameWatch::phase() const {
    if (isSeeking_)
        return Phase::Seeking;
    if (hasWon())
        return Phase::Won;
    if (!rules_.knowsOrder())
        return Phase::Ordering;
    if (rules_.isLearning())
        return Phase::Learning;
    if (isUnsolvable_)
        return Phase::Unsolvable;
    return plan_ ? Phase::Following : Phase::Solving;
}

bool GameWatch::hasWon() const {
    return hasBoard() && colors_ == rules_.rules().filled(winner_);
}

void GameWatch::skipTile() {
    if (phase() == Phase::Learning)
        rules_.learn(*nextTile(), rules_.rules().blank());
}

void GameWatch::aimAtNextColor() {
    winner_ = (winner_ + 1) % rules_.rules().colors();
    isWinnerChosen_ = true;
    if (cause_ == Cause::NoSolution) // the rules may be right, and just the colour wrong
        rules_.endLearning();
    unchangedFor_ = {};
    dropPlan();
}

std::optional<Question> GameWatch::question() const {
    if (phase() != Phase::Solving)
        return std::nullopt;
    const Rules& rules = rules_.rules();
    return Question{rules, rules_.valuesOf(colors_), rules.filled(rules_.valueOf(winner_))};
}

void GameWatch::take(const Answer& answer) {
    isShortest_ = answer.shortest;
    if (answer.isWinnable())
        plan_ = answer.presses();
    else if (rules_.areLearned() && levelsInARow_ == 0)
        isUnsolvable_ = true;
    else
        beginLearning(Cause::NoSolution);
}

std::optional<int> GameWatch::nextTile() const {
    if (hasWon())
        return std::nullopt;
    if (!rules_.knowsOrder() || rules_.isLearning())
        return rules_.tileToTry(colors_);
    return plan_ ? firstPress(*plan_) : std::nullopt;
}

/// A tile may glow under the pointer, so its own reading counts for little. Nullopt if any other is
/// in doubt, or if the other tiles do not tell what a doubtful one must be.
std::optional<Board> GameWatch::withoutHover(const Glimpse& glimpse) const {
    std::vector<int> doubts = glimpse.doubtful.nonZeroTiles();
    const bool isPointedInDoubt = std::erase(doubts, glimpse.pointer.value_or(-1)) > 0;
    if (!doubts.empty())
        return std::nullopt;
    if (!glimpse.pointer)
        return glimpse.colors;
    if (!isPointedInDoubt &&
        (unglowingColors_.contains(colors_[*glimpse.pointer]) || isExpected(glimpse.colors)))
        return glimpse.colors;
    Board board = glimpse.colors;
    for (int color = 0; color < rules_.rules().colors(); ++color)
        if (board.set(*glimpse.pointer, color); board == colors_)
            return board;
    for (int color = 0; color < rules_.rules().colors() && isPointedInDoubt; ++color)
        if (board.set(*glimpse.pointer, color); isExpected(board))
            return board;
    return isPointedInDoubt ? std::nullopt : std::optional(glimpse.colors);
}

/// Without this, a press that changes nothing but its own tile would always be taken for a glow.
void GameWatch::noteIfUnglowing(const Glimpse& glimpse) {
    const bool isAtRest =
        std::exchange(lastPointer_, glimpse.pointer) == glimpse.pointer && !glimpse.isMoving;
    if (glimpse.pointer && isAtRest && glimpse.colors == colors_ && glimpse.doubtful.isBlank())
        unglowingColors_.insert(colors_[*glimpse.pointer]);
}

Board GameWatch::changeTo(const Board& colors) const {
    return difference(rules_.valuesOf(colors_), rules_.valuesOf(colors), rules_.rules().colors());
}

bool GameWatch::isExpected(const Board& colors) const {
    return rules_.knowsOrder() && !rules_.isLearning() && rules_.pressesBehind(changeTo(colors));
}

void GameWatch::believe(const Board& colors) {
    if (!rules_.knowsOrder()) {
        rules_.learnOrder(colors_, colors);
    } else {
        const Board change = changeTo(colors);
        const std::optional<int> tile = pressedTile(change);
        const std::optional<Board> presses =
            rules_.isLearning() ? std::nullopt : rules_.pressesBehind(change);
        const bool isPress = tile && isLikelyPress(change, *tile);
        if (!presses && hasFewerColors(colors, isPress))
            return forgetBoard();
        if (presses)
            follow(*presses);
        else if (!isPress)
            meetNewLevel();
        else if (rules_.isLearning())
            rules_.learn(*tile, change);
        else
            beginLearning(Cause::Surprise, tile);
    }
    colors_ = colors;
    isSteady_ = true;

    repeats_ = stillRepeats_ = 0;
    unchangedFor_ = {};
}

/// Whether the game has gone over to fewer colours, which may look just like some of the old ones.
/// A new level shows it by lacking a colour, and a press by stepping over that colour.
bool GameWatch::hasFewerColors(const Board& colors, bool isPress) const {
    const Board change = changeTo(colors);
    std::set<int> shown;
    std::set<int> steps;
    for (const int tile : rules_.rules().tiles()) {
        shown.insert({colors[tile], isPress ? colors_[tile] : colors[tile]});
        if (change[tile] != 0)
            steps.insert(change[tile]);
    }
    return shown.size() > 1 && std::ssize(shown) < rules_.rules().colors() &&
           (!isPress || steps.size() > 1);
}

/// The tile that the pointer was on when the board began to change. A finger, or a pointer that has
/// hurried on, is taken to have pressed the ring, if that tile has changed.
std::optional<int> GameWatch::pressedTile(const Board& change) const {
    const std::optional<int> ringed = nextTile();
    const bool hasPointedChanged = pointerAtChange_ && change[*pointerAtChange_] != 0;
    return !hasPointedChanged && ringed && change[*ringed] != 0 ? ringed : pointerAtChange_;
}

void GameWatch::follow(const Board& presses) {
    rules_.confirm(presses);
    levelsInARow_ = 0;
    const int colors = rules_.rules().colors();
    // What is left of a shortest solution is shortest too. After a stray press it need not be.
    if (plan_ && difference(presses, *plan_, colors).sum() == plan_->sum() - presses.sum())
        plan_ = difference(presses, *plan_, colors);
    else
        dropPlan();
}

/// Whether a change that no known press makes is a press of this tile, and not a new level.
bool GameWatch::isLikelyPress(const Board& change, int tile) const {
    const bool wasLastPress =
        pressesLeft() == 1 && nextTile() == tile; // the win may have gone unseen
    if (hasWon() || wasLastPress)
        return false;
    if (rules_.isLearning() && !hasOwnShapes_ && pointerAtChange_ == tile)
        return true;
    const Spot extent = rules_.rules().layout().extent();
    const double mostInAPress = std::max(9.0, extent.x + extent.y - 1); // a block, or two lines
    if (static_cast<double>(change.nonZeroTiles().size()) > mostInAPress)
        return levelsInARow_ > 0 && nextTile() == tile && pointerAtChange_ == tile &&
               !hasOwnShapes_;
    return rules_.isLearning() || !rules_.isConfirmed(tile);
}

void GameWatch::meetNewLevel() {
    // A board of one colour that gives way to a new level was a win.
    if (!isWinnerChosen_ && colors_ == rules_.rules().filled(colors_.highest()))
        winner_ = colors_.highest();
    ++levelsInARow_;
    dropPlan();
    if (hasOwnShapes_)
        beginLearning(Cause::OwnShapes);
}

void GameWatch::beginLearning(Cause cause, std::optional<int> suspect) {
    rules_.beginLearning(suspect);
    cause_ = cause;
    levelsInARow_ = 0;
    dropPlan();
}

void GameWatch::dropPlan() {
    plan_.reset();
    isUnsolvable_ = false;
}

} // namespace lightsout
