#include "ui/modes/learn/chase_lesson.h"

#include "ui/words/wording.h"

namespace lightsout {

ChaseLesson::ChaseLesson(const Look& look)
    : board_(new BoardView(look, BoardView::Input::Press)), table_(new ChaseTableView(look)) {

    arrange(
        board_,
        {makeLabel(tr("Press under each lit tile, row by row. Look up the bottom row that is left, "
                      "press the dotted tiles of the top row, and chase once more.")),
         table_, tableNote_,
         onClick(makeButton(tr("Another board"), "plus"), [this] { restart(); })});
    setFocusProxy(board_);
    connect(board_, &BoardView::activated, this, [this](int tile) {
        if (game_.play({Move::Kind::Press, tile}))
            refresh();
    });
}

std::optional<Lesson::Objection> ChaseLesson::objection(const Study& study) const {
    if (canChase(study.rules))
        return std::nullopt;
    return Objection{tr(
        "Chasing needs a press that changes just one tile of the row above, and a "
        "bottom row to end in. That means a square grid, the plus pattern, at least two rows, no "
        "holes or locks, and a top that does not meet the bottom.")};
}

void ChaseLesson::restart() {
    game_ = Game({rules(), randomSolvableBoard(rules(), random())});
    chaser_.emplace(rules(), rules().blank());
    const ChaseTable& table = chaser_->table();
    table_->setEntries(table.entries(), rules().colors());
    table_->setVisible(!table.entries().empty());
    say(tableNote_, table.entries().empty()
                        ? tr("At this size one chase is always enough, so there is no table.")
                    : table.isComplete() ? QString()
                                         : tr("For any other bottom row, add up the entries that "
                                              "make it, and their presses too."));
    refresh();
}

void ChaseLesson::refresh() {
    const ChaseStep step = chaser_->next(game_.board());
    tell(chaseText(step, rules()));
    board_->setScene({.rules = rules(),
                      .board = game_.board(),
                      .hint = step.tile,
                      .numbered = true,
                      .won = game_.isWon()});
    table_->pointAt(step.bottom);
}

} // namespace lightsout
