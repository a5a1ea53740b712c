#include "ui/modes/learn/quiet_lesson.h"

#include "core/game/guide.h"
#include "ui/words/wording.h"

#include <QListWidget>

namespace lightsout {

QuietLesson::QuietLesson(const Look& look)
    : view_(new BoardView(look, BoardView::Input::Pick)),
      parts_(new Segments({tr("Patterns"), tr("Solutions"), tr("Parities")})),
      list_(new QListWidget) {
    list_->setAccessibleName(tr("Patterns"));
    list_->setFixedHeight(lines(6.4));
    arrange(view_, {parts_, explanation_, list_, onClick(watch_, [this] { watch(); })});
    setFocusProxy(view_);
    connect(parts_, &Segments::chosen, this, &QuietLesson::openPart);
    connect(view_, &BoardView::activated, this, &QuietLesson::pick);
    connect(list_, &QListWidget::currentRowChanged, this, &QuietLesson::refresh);
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        int& times = taken_[list_->row(item)];
        times = (times + 1) % rules().colors();
        refresh();
    });
}

std::optional<Lesson::Objection> QuietLesson::objection(const Study& study) const {
    if (!study.quietPatterns.empty())
        return std::nullopt;
    return Objection{tr("These rules have no quiet patterns: every set of presses changes "
                        "something, so no board has more than one solution.")};
}

void QuietLesson::restart() {
    if (study().invariants.empty() && parts_->current() == Parities)
        parts_->setCurrent(Patterns);
    parts_->button(Parities)->setEnabled(!study().invariants.empty());
    openPart();
}

void QuietLesson::openPart() {
    const int part = parts_->current();
    board_ = scrambled(rules(), rules().blank(), study().example);
    taken_.assign(study().quietPatterns.size(), 0);
    taken_[0] = part == Patterns ? 1 : 0;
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
    explanation_->setText(explanations[part]);
    watch_->setVisible(part != Parities);
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (std::size_t index = 0;
             index < (part == Parities ? study().invariants : study().quietPatterns).size();
             ++index)
            list_->addItem(QString());
        list_->setCurrentRow(0);
    }
    refresh();
}

void QuietLesson::pick(int tile) {
    if (parts_->current() != Parities || !rules().isTile(tile))
        return;
    board_.set(tile, (board_[tile] + 1) % rules().colors());
    for (int index = list_->count() - 1; index >= 0; --index) // mark one that fails
        if (weightedSum(study().invariants[index], board_, rules().colors()) != 0)
            list_->setCurrentRow(index);
    refresh();
}

Board QuietLesson::combination() const {
    Board sum = rules().blank();
    for (std::size_t index = 0; index < taken_.size(); ++index)
        for (int time = 0; time < taken_[index]; ++time)
            sum = added(sum, study().quietPatterns[index], rules().colors());
    return sum;
}

Board QuietLesson::marks() const {
    return parts_->current() == Solutions ? added(study().example, combination(), rules().colors())
                                          : combination();
}

void QuietLesson::watch() {
    refresh();
    animate(marks().sum(), [this] {
        Scene scene = view_->scene();
        const std::optional<int> tile = firstPress(scene.presses);
        if (!tile) {
            tell(parts_->current() == Patterns
                     ? tr("After %1, the board is just as it was.").arg(pressesText(marks().sum()))
                     : tr("Cleared in %1. Tick a pattern for another way.")
                           .arg(pressesText(marks().sum())));
            return false;
        }
        rules().press(scene.board, *tile);
        scene.presses.set(*tile, scene.presses[*tile] - 1);
        view_->setScene(scene);
        return true;
    });
}

void QuietLesson::refresh() {
    stopAnimating();
    const QSignalBlocker quiet(list_);
    if (parts_->current() == Parities)
        return showParities();
    for (int index = 0; index < list_->count(); ++index) {
        const QString times = taken_[index] > 1 ? QString(" ×%1").arg(taken_[index]) : QString();
        list_->item(index)->setText(tr("Pattern %1: %2")
                                        .arg(index + 1)
                                        .arg(pressesText(study().quietPatterns[index].sum())) +
                                    times);
        list_->item(index)->setCheckState(taken_[index] > 0 ? Qt::Checked : Qt::Unchecked);
    }
    const int length = marks().sum();
    watch_->setEnabled(length > 0);
    tell(parts_->current() == Solutions
             ? tr("The dots clear this board in %1.").arg(pressesText(length))
         : length > 0 ? tr("The dots are %1 that cancel each other out.").arg(pressesText(length))
                      : tr("Tick a pattern to see it."));
    view_->setScene({.rules = rules(), .board = board_, .presses = marks()});
}

void QuietLesson::showParities() {
    bool allZero = true;
    for (int index = 0; index < list_->count(); ++index) {
        const int sum = weightedSum(study().invariants[index], board_, rules().colors());
        const QString verdict = rules().colors() > 2 ? tr("remainder %1").arg(sum)
                                : sum == 0           ? tr("even")
                                                     : tr("odd");
        list_->item(index)->setText(tr("Pattern %1: %2").arg(index + 1).arg(verdict) +
                                    (sum == 0 ? " ✓" : " ✗"));
        allZero &= sum == 0;
    }
    const bool seesAll = study().invariants.size() < Study::mostListed;
    tell(!allZero ? tr("A pattern with ✗ fails its test, and no press can mend that. This board "
                       "cannot be cleared.")
         : seesAll
             ? tr("Every pattern passes its test, so this board can be cleared. Click tiles to "
                  "paint "
                  "another.")
             : tr("These first patterns all pass their test. Click tiles to paint another board."));
    view_->setScene({.rules = rules(),
                     .board = board_,
                     .witness = study().invariants[std::max(0, list_->currentRow())],
                     .flat = true});
}

} // namespace lightsout
