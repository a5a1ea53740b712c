#include "ui/modes/learn/chase_lesson.h"

#include "ui/words/wording.h"

namespace lightsout {
namespace {

QString chaseText(const ChaseStep& step, const Rules& rules) {
    switch (step.reason) {
    case ChaseStep::Reason::UnderWrongTile:
        return Text::tr("A lamp in row %1 is lit. Press the tile under it, which changes nothing "
                        "else in that row or above.")
            .arg(rules.grid().rowOf(*step.tile));
    case ChaseStep::Reason::FromTable:
        return Text::tr("Only the bottom row was left. Its line in the table is marked, and says "
                        "to press tile %1 of the top row.")
            .arg(*step.tile + 1);
    case ChaseStep::Reason::Unwinnable:
        return Text::tr("The bottom row is not in the table, so this board cannot be won.");
    case ChaseStep::Reason::Won:
        break;
    }
    return Text::tr("Solved. The same steps clear any board that can be cleared.");
}

} // namespace

ChaseLesson::ChaseLesson(const Look& look)
    : board_(new BoardView(look, BoardView::Input::Press)), table_(new ChaseTableView(look)) {
    arrange(board_,
            {parts_, explanation_, table_, tableNote_, onClick(chaseDown_, [this] { chaseDown(); }),
             onClick(another_, [this] { beginGame(randomSolvableBoard(rules(), random())); })});
    connect(parts_, &Segments::chosen, this, &ChaseLesson::openPart);
    connect(board_, &BoardView::activated, this, &ChaseLesson::press);
}

std::optional<QString> ChaseLesson::objection(const Study& study) const {
    if (canChase(study.rules))
        return std::nullopt;
    return tr(
        "Chasing needs a press that changes just one tile of the row above, and a "
        "bottom row to end in. That means a square grid, the plus reach, at least two rows, no "
        "holes or locks, and a top that does not meet the bottom.");
}

void ChaseLesson::restart() {
    making_ = TableExercise(rules());
    if (study().brought)
        parts_->setCurrent(Using);
    openPart();
}

void ChaseLesson::setExercise(const std::any& exercise) {
    const auto [making, game, part] = std::any_cast<std::tuple<TableExercise, Game, int>>(exercise);
    making_ = making;
    parts_->setCurrent(part);
    openPart();
    game_ = game;
    if (part == Using)
        showGame();
}

void ChaseLesson::openPart() {
    stopAnimating();
    const bool isMaking = parts_->current() == Making;
    explanation_->setText(
        isMaking
            ? tr("Where does the table come from? Press one top tile of a dark board, and chase. "
                 "Some bottom lamps stay lit. The same presses would put them out again. So the "
                 "table notes: for these bottom lamps, press this top tile.")
            : tr("To put out a lamp, press the tile under it. Do that row by row from the top, and "
                 "only the bottom row can stay lit. That is a chase.\n\nThen find that bottom row "
                 "in the table, press the top tiles that it shows, and chase once more."));
    chaseDown_->setVisible(isMaking);
    another_->setVisible(!isMaking);
    if (isMaking)
        showMaking();
    else
        beginGame(study().brought.value_or(randomSolvableBoard(rules(), random())));
}

void ChaseLesson::press(int tile) {
    if (parts_->current() == Making) {
        stopAnimating();
        if (making_.press(tile))
            showMaking();
    } else if (game_.play({Move::Kind::Press, tile})) {
        showGame();
    }
}

void ChaseLesson::chaseDown() {
    animate(2 * rules().area(), [this] {
        making_.press(*making_.nextPress());
        showMaking();
        return making_.isChasing();
    });
}

void ChaseLesson::showMaking() {
    board_->setScene({.rules = rules(),
                      .board = making_.board(),
                      .hint = making_.nextPress(),
                      .numbered = true});
    table_->setEntries(making_.entries(), rules().colors());
    table_->setVisible(!making_.entries().empty());
    table_->pointAt(making_.isChasing() || making_.entries().empty()
                        ? Board()
                        : making_.entries().back().bottom);
    tableNote_->hide();
    chaseDown_->setEnabled(making_.isChasing());
    tell(makingText());
}

QString ChaseLesson::makingText() const {
    if (making_.isChasing())
        return tr("Now chase: press under each lit lamp of the highest lit row.");
    if (making_.entries().empty())
        return tr(
            "What does one press in the top row do to the bottom row? Press the ringed tile.");
    const QString found =
        making_.board().isBlank()
            ? tr("Nothing is left: those presses cancel each other out.")
            : tr("That bottom row goes into the table, beside the top tile that lit it.");
    return found + ' ' +
           (making_.nextPress()
                ? tr("Now press another top tile: the board is cleared for it first.")
                : tr("That was the last top tile. Pressing several at once gives the table’s other "
                     "lines."));
}

void ChaseLesson::beginGame(const Board& start) {
    game_ = Game({rules(), start});
    chaser_.emplace(rules(), rules().blank());
    const ChaseTable& table = chaser_->table();
    table_->setEntries(table.entries(), rules().colors());
    table_->setVisible(!table.entries().empty());
    say(tableNote_, table.entries().empty()
                        ? tr("At this size one chase is always enough, so there is no table.")
                    : table.isComplete() ? QString()
                                         : tr("For any other bottom row, add up the entries that "
                                              "make it, and their presses too."));
    showGame();
}

void ChaseLesson::showGame() {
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
