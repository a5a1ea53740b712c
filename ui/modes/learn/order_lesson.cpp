#include "ui/modes/learn/order_lesson.h"

#include "ui/words/wording.h"

namespace lightsout {

OrderLesson::OrderLesson(const Look& look) : board_(new BoardView(look, BoardView::Input::Press)) {
    arrange(board_, {makeLabel(tr("A tile ends up the same however you order the presses, because "
                                  "all that counts is how often it was changed.")),
                     explanation_, onClick(replay_, [this] { replayShuffled(); }),
                     onClick(makeButton(tr("Clear"), "restart"), [this] { begin(study()); })});
    setFocusProxy(board_);
    connect(board_, &BoardView::activated, this, [this](int tile) {
        if (!rules().canPress(tile))
            return;
        stopAnimating();
        pressed_.push_back(tile);
        const int count = static_cast<int>(pressed_.size());
        const int standing = pressesAmong(count).sum();
        show(count);
        tell(standing == count
                 ? tr("%1 so far. Dots mark the tiles that you pressed. Try pressing one of them "
                      "again.")
                       .arg(pressesText(count))
                 : tr("You made %1, but some cancelled. The dots alone make this board: %2.")
                       .arg(pressesText(count), pressesText(standing)));
    });
}

void OrderLesson::restart() {
    pressed_.clear();
    explanation_->setText(rules().colors() == 2
                              ? tr("Pressing a tile twice undoes it. So a solution is just a set "
                                   "of tiles, each pressed once.")
                              : tr("Pressing a tile %n times undoes it. So a solution is just a "
                                   "small count for each tile.",
                                   nullptr, rules().colors()));
    tell(tr("Press a few tiles, anywhere you like."));
    show(0);
}

void OrderLesson::replayShuffled() {
    const std::vector<int> before = pressed_;
    random().shuffle(pressed_);
    if (pressed_ == before)
        std::ranges::rotate(pressed_, pressed_.begin() + 1);
    show(0);
    tell(tr("The same presses, shuffled…"));
    const int total = static_cast<int>(pressed_.size());
    animate(total, [this, total, count = 0]() mutable {
        show(++count);
        if (count == total)
            tell(tr("Another order, and the very same board."));
        return count < total;
    });
}

Board OrderLesson::pressesAmong(int count) const {
    Board presses = rules().blank();
    for (const int tile : std::span(pressed_).first(count))
        presses.set(tile, (presses[tile] + 1) % rules().colors());
    return presses;
}

void OrderLesson::show(int count) {
    const Board presses = pressesAmong(count);
    board_->setScene({.rules = rules(),
                      .board = rules().afterPresses(rules().blank(), presses),
                      .presses = presses});
    replay_->setEnabled(pressed_.size() > 1);
}

} // namespace lightsout
