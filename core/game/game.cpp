#include "core/game/game.h"

namespace lightsout {

Game::Game(Puzzle puzzle) : puzzle_(std::move(puzzle)) {
    apply({Move::Kind::Restart});
}

bool Game::allows(Move move) const {
    if (move.kind == Move::Kind::Restart)
        return pressCount_ > 0;
    if (isWon() || move.tile < 0 || move.tile >= rules().area())
        return false;
    return move.kind == Move::Kind::Press ? rules().canPress(move.tile) : pressesOn_[move.tile] > 0;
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
    if (move.kind != Move::Kind::Restart) {
        press(move.tile, move.kind == Move::Kind::Press ? -1 : 1);
        return true;
    }
    int first = played_;
    while (first > 0 && history_[first - 1].kind != Move::Kind::Restart)
        --first;
    for (int index = first; index < played_; ++index)
        apply(history_[index]);
    return true;
}

bool Game::redo() {
    if (!canRedo())
        return false;
    apply(history_[played_++]);
    return true;
}

void Game::apply(Move move) {
    if (move.kind != Move::Kind::Restart)
        return press(move.tile, move.kind == Move::Kind::Press ? 1 : -1);
    board_ = puzzle_.start;
    pressesOn_.assign(board_.area(), 0);
    netPresses_ = rules().blank();
    pressCount_ = 0;
}

void Game::press(int tile, int times) {
    rules().press(board_, tile, times);
    pressesOn_[tile] += times;
    netPresses_.set(tile, pressesOn_[tile] % rules().colors());
    pressCount_ += times;
}

} // namespace lightsout
