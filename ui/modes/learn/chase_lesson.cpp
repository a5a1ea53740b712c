#include "ui/modes/learn/chase_lesson.h"

#include "ui/words/wording.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace lightsout {
namespace {

QString columnsText(const Board& top) {
    QStringList columns;
    for (const int column : top.nonZeroTiles())
        columns << QString::number(column + 1) +
                       (top[column] > 1 ? QString("×%1").arg(top[column]) : QString());
    return columns.join(", ");
}

} // namespace

ChaseLesson::ChaseLesson(const Look& look)
    : board_(new BoardView(look, BoardView::Input::Press)), table_(new QTreeWidget) {
    table_->setHeaderLabels({tr("Bottom row"), tr("Press on top")});
    table_->setAccessibleName(tr("Chase table"));
    table_->setRootIsDecorated(false);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    arrange(
        board_,
        {makeLabel(tr("Press under each lit tile, row by row. Look up the bottom row that is left "
                      "(0 is dark), press those columns of the top row, and chase once more.")),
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
    return Objection{tr("Chasing needs a press that changes just one tile of the row above, and a "
                        "bottom row to end in. That means the plus pattern, at least two rows, no "
                        "holes or locks, and a top that does not meet the bottom.")};
}

void ChaseLesson::restart() {
    game_ = Game({rules(), randomSolvableBoard(rules(), random())});
    chaser_.emplace(rules(), rules().blank());
    const ChaseTable& table = chaser_->table();
    table_->clear();
    for (const auto& [bottom, top] : table.entries())
        table_->addTopLevelItem(new QTreeWidgetItem(
            QStringList{QString::fromStdString(bottom.text()), columnsText(top)}));
    table_->setFixedHeight(table_->header()->sizeHint().height() +
                           std::min(8, table_->topLevelItemCount()) * table_->sizeHintForRow(0) +
                           4);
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
    const auto& entries = chaser_->table().entries();
    const auto used = std::ranges::find(entries, step.bottom, &ChaseTable::Entry::bottom);
    table_->setCurrentItem(table_->topLevelItem(static_cast<int>(used - entries.begin())));
}

} // namespace lightsout
