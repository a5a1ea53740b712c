#include "ui/modes/learn/quiet_lesson.h"

#include "ui/words/answer_words.h"

#include <QListWidget>

namespace lightsout {

QuietLesson::QuietLesson(const Look& look)
    : view_(new BoardView(look, BoardView::Input::Pick)), list_(new QListWidget) {
    list_->setAccessibleName(tr("Patterns"));
    list_->setFixedHeight(lines(6.4));
    arrange(view_, {parts_, explanation_, list_, onClick(watch_, [this] { watch(); })});
    connect(parts_, &Segments::chosen, this, &QuietLesson::restart);
    connect(view_, &BoardView::activated, this, &QuietLesson::pick);
    connect(list_, &QListWidget::currentRowChanged, this, &QuietLesson::refresh);
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        exercise_->takeAgain(list_->row(item));
        refresh();
    });
}

std::optional<QString> QuietLesson::objection(const Study& study) const {
    if (!study.quietPatterns.empty())
        return std::nullopt;
    return tr("These rules have no quiet patterns: every set of presses changes "
              "something, so no board has more than one solution.");
}

void QuietLesson::restart() {
    setExercise(QuietExercise(study(), static_cast<Part>(parts_->current())));
}

void QuietLesson::setExercise(const std::any& exercise) {
    exercise_ = std::any_cast<QuietExercise>(exercise);
    parts_->setCurrent(static_cast<int>(exercise_->part()));
    parts_->button(static_cast<int>(Part::Parities))->setEnabled(!study().invariants.empty());
    explanation_->setText(explanation());
    watch_->setVisible(exercise_->part() != Part::Parities);
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        list_->addItems(QStringList(std::ssize(exercise_->listed()), QString()));
        list_->setCurrentRow(0);
    }
    refresh();
}

QString QuietLesson::explanation() const {
    const QStringList explanations{
        tr("Some sets of presses change nothing at all. Tick several: their sum is quiet too."),
        tr("Add a quiet pattern to a solution, and you have another solution. That is why each "
           "board that can be solved here has %1.")
            .arg(countText(study().solutionCount)),
        (rules().isSymmetric() ? tr("The same patterns tell which boards can be cleared.") + ' '
                               : QString()) +
            (rules().colors() == 2
                 ? tr("Every press flips an even number of the marked tiles, so an odd number lit "
                      "stays odd, and can never reach zero.")
                 : tr("Multiply each marked tile by its mark, add up, and divide by %1. No press "
                      "changes the remainder, so it must be 0 from the start.")
                       .arg(rules().colors())) +
            ' ' + solvableText(study().solvableOneIn)};
    return explanations[static_cast<int>(exercise_->part())];
}

void QuietLesson::pick(int tile) {
    if (exercise_->part() != Part::Parities)
        return;
    exercise_->paint(tile);
    list_->setCurrentRow(exercise_->firstFailedTest().value_or(list_->currentRow()));
    refresh();
}

void QuietLesson::watch() {
    refresh();
    const int length = exercise_->presses().sum();
    animate(length, [this, length] {
        if (exercise_->pressOne()) {
            showPresses();
            return true;
        }
        tell(exercise_->part() == Part::Patterns
                 ? tr("After %n presses, the board is just as it was.", nullptr, length)
                 : tr("Cleared in %n presses. Tick a pattern for another way.", nullptr, length));
        return false;
    });
}

void QuietLesson::refresh() {
    stopAnimating();
    exercise_->rewind();
    const QSignalBlocker quiet(list_);
    if (exercise_->part() == Part::Parities)
        return showParities();
    for (int index = 0; index < list_->count(); ++index) {
        const int taken = exercise_->taken(index);
        const QString times = taken > 1 ? QString(" ×%1").arg(taken) : QString();
        list_->item(index)->setText(tr("Pattern %1: %2")
                                        .arg(index + 1)
                                        .arg(pressesText(study().quietPatterns[index].sum())) +
                                    times);
        list_->item(index)->setCheckState(taken > 0 ? Qt::Checked : Qt::Unchecked);
    }
    const int length = exercise_->presses().sum();
    watch_->setEnabled(length > 0);
    tell(exercise_->part() == Part::Solutions
             ? tr("The dots clear this board in %n presses.", nullptr, length)
         : length > 0 ? tr("The dots are %n presses that cancel each other out.", nullptr, length)
                      : tr("Tick a pattern to see it."));
    showPresses();
}

void QuietLesson::showPresses() {
    view_->setScene(
        {.rules = rules(), .board = exercise_->board(), .presses = exercise_->pressesLeft()});
}

void QuietLesson::showParities() {
    for (int index = 0; index < list_->count(); ++index) {
        const int sum = exercise_->remainder(index);
        const QString verdict = rules().colors() > 2 ? tr("remainder %1").arg(sum)
                                : sum == 0           ? tr("even")
                                                     : tr("odd");
        list_->item(index)->setText(tr("Pattern %1: %2").arg(index + 1).arg(verdict) +
                                    (sum == 0 ? " ✓" : " ✗"));
    }
    const bool seesAll = study().invariants.size() < Study::mostListed;
    tell(exercise_->firstFailedTest() ? tr("A pattern with ✗ fails its test, and no press can mend "
                                           "that. This board cannot be cleared.")
         : seesAll
             ? tr("Every pattern passes its test, so this board can be cleared. Click tiles to "
                  "paint another.")
             : tr("These first patterns all pass their test. Click tiles to paint another board."));
    view_->setScene({.rules = rules(),
                     .board = exercise_->board(),
                     .witness = study().invariants[std::max(0, list_->currentRow())]});
}

} // namespace lightsout
