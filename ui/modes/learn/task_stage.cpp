#include "ui/modes/learn/task_stage.h"

#include "ui/modes/learn/lesson_words.h"

namespace lightsout {

TaskStage::TaskStage(const Look& look)
    : board_(new BoardView(look, BoardView::Input::Press)), table_(new ChaseTableView(look)) {
    arrange(board_,
            {table_, onClick(makeButton(tr("Start again"), "restart"), [this] { restart(); })});
    connect(board_, &BoardView::activated, this, [this](int tile) {
        task_->press(tile);
        refresh();
        if (task_->isDone())
            emit taskDone();
    });
}

void TaskStage::restart() {
    task_ = BoardTask::of(topic_);
    if (topic_ == Topic::Chase)
        table_->setEntries(ChaseTable(rules()).entries(), rules().colors());
    table_->setVisible(topic_ == Topic::Chase);
    refresh();
}

void TaskStage::refresh() {
    Scene scene{.rules = rules(),
                .board = task_->board(),
                .standing = task_->presses(),
                .won = task_->isDone() && topic_ != Topic::Quiet}; // Quiet keeps its marks
    if (topic_ == Topic::Order) {
        scene.order = task_->scramble();
        scene.presses = rules().blank();
        for (const int tile : scene.order)
            scene.presses.set(tile, 1);
    }
    board_->setScene(std::move(scene));
    tell(task_->isDone()      ? wordsOf(topic_).moral
         : task_->hasFailed() ? failureText()
                              : instruction());
}

QString TaskStage::failureText() const {
    return topic_ == Topic::Order
               ? tr("That press was one too many. Only a tile with an odd count of numbers needs "
                    "one, as pairs have cancelled already. Choose Start again.")
               : tr("That press was wrong, and here each one has to be right. Choose Start again.");
}

QString TaskStage::instruction() const {
    switch (topic_) {
    case Topic::Order:
        return tr("These %n numbered presses lit the board. Which of them still count? Press just "
                  "those, each once, and no other.",
                  nullptr, static_cast<int>(task_->scramble().size()));
    case Topic::Chase:
        return tr("No ring this time. Chase down, look the bottom row up, and chase again.");
    case Topic::Quiet:
        return tr("Press a top tile, and then put every light out without taking that press back.");
    case Topic::Single:
        return tr("Light the middle lamp, and no other. The board is symmetric, and so is the "
                  "answer.");
    default:
        return tr("Turn every light off, with no wrong press. Look for a lamp that only one tile "
                  "can still flip.");
    }
}

} // namespace lightsout
