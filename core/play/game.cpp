#include "core/play/game.h"

namespace lightsout {

Game::Game(Puzzle puzzle) : puzzle_(std::move(puzzle)) {
    apply({Move::Kind::Restart});
}

bool Game::isWon() const {
    return puzzle_.isWonBy(board_) && (!wonWith_ || standing_ < wonWith_->sum());
}

Question Game::question() const {
    return {rules(), board_, puzzle_.target, puzzle_.anyColor,
            rules().hasTurns() ? pressCount_ % 2 : 0};
}

Puzzle Game::position() const {
    Puzzle now = puzzle_;
    now.start = board_;
    if (RuleSpec spec = rules().spec(); rules().hasTurns()) {
        spec.moves =
            rules().valueToPress(pressCount_) == 1 ? MoveRule::Toggle : MoveRule::ToggleUnlit;
        now.rules = *Rules::make(std::move(spec));
    }
    return now;
}

Board Game::marks() const {
    Board marks = pencilled_;
    for (const int tile : netPresses_.nonZeroTiles())
        marks.set(tile, 0);
    return marks;
}

Move Game::secondMoveAt(int tile) const {
    return {netPresses_[tile] > 0 ? Move::Kind::TakeBack : Move::Kind::Pencil, tile};
}

bool Game::allows(Move move) const {
    const bool isAtHand =
        !isWon() && move.tile >= 0 && move.tile < rules().area() && rules().canPress(move.tile);
    const bool isSet =
        rules().keepsPressesStanding(); // taking back, marks and trimming are about sets
    switch (move.kind) {
    case Move::Kind::Press:
    case Move::Kind::Watched:
        return isAtHand && rules().allowsPress(board_, move.tile, pressCount_);
    case Move::Kind::TakeBack:
        return isSet && isAtHand && pressesOn_[move.tile] > 0;
    case Move::Kind::Pencil:
        return isSet && isAtHand && netPresses_[move.tile] == 0;
    case Move::Kind::GoOn:
        return isSet && isWon() && standing_ > 0;
    case Move::Kind::Restart:
        break;
    }
    return pressCount_ > 0 || !pencilled_.isBlank() || wonWith_;
}

bool Game::play(Move move) {
    if (!allows(move))
        return false;
    history_.resize(played_);
    history_.push_back(move);
    return redo();
}

bool Game::undo() {
    if (!canUndo())
        return false;
    const Move move = history_[--played_];
    if (move.kind == Move::Kind::Press)
        press(move.tile, -1);
    else
        replayFromRestart();
    return true;
}

bool Game::redo() {
    if (!canRedo())
        return false;
    apply(history_[played_++]);
    return true;
}

void Game::apply(Move move) {
    switch (move.kind) {
    case Move::Kind::Watched:
        ++watched_;
        return press(move.tile, 1);
    case Move::Kind::Press:
        return press(move.tile, 1);
    case Move::Kind::TakeBack:
        return press(move.tile, -1);
    case Move::Kind::Pencil:
        return pencilled_.set(move.tile, 1 - pencilled_[move.tile]);
    case Move::Kind::GoOn:
        wonWith_ = netPresses_;
        return;
    case Move::Kind::Restart:
        board_ = puzzle_.start;
        pressesOn_.assign(board_.area(), 0);
        netPresses_ = pencilled_ = rules().blank();
        pressCount_ = standing_ = watched_ = 0;
        wonWith_.reset();
    }
}

void Game::replayFromRestart() {
    int first = played_;
    while (first > 0 && history_[first - 1].kind != Move::Kind::Restart)
        --first;
    apply({Move::Kind::Restart});
    for (int index = first; index < played_; ++index)
        apply(history_[index]);
}

void Game::press(int tile, int times) {
    rules().press(board_, tile, times);
    pressesOn_[tile] += times;
    pressCount_ += times;
    standing_ += pressesOn_[tile] % rules().colors() - netPresses_[tile];
    netPresses_.set(tile, pressesOn_[tile] % rules().colors());
}

} // namespace lightsout
