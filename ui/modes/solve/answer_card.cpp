#include "ui/modes/solve/answer_card.h"

#include "ui/words/wording.h"

#include <QListWidget>

namespace lightsout {
namespace {

int tileOf(const QListWidgetItem* step) {
    return step->data(Qt::UserRole).toInt();
}

} // namespace

AnswerCard::AnswerCard(SolveController& solve, QAction* nextStep)
    : solve_(solve),
      searchProgress_(new WorkProgress(solve.search(), WorkProgress::Stopped::TryAgain)),
      steps_(new QListWidget), next_(buttonFor(nextStep, "primary")) {
    setRole(this, "card");
    setRole(steps_, "index");
    steps_->setAccessibleName(tr("Presses"));
    steps_->setUniformItemSizes(true);
    steps_->setSelectionMode(QAbstractItemView::SingleSelection);
    steps_->setMinimumHeight(lines(4.6));
    steps_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(column(
        {heading_, detail_, searchProgress_, {steps_, 100}, next_, flipSuspects_, otherRules_}, 4));
    layout()->setContentsMargins(10, 10, 10, 10);

    onClick(flipSuspects_, [this] {
        if (solve_.answer() && !solve_.solution())
            solve_.change([this](CopiedBoard& copied) {
                copied.setBoard(nearestStart(solve_.puzzle(), solve_.answer()->diagnosis.obstacle));
            });
    });
    connect(steps_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* step) {
        solve_.tick(tileOf(step), step->checkState() == Qt::Checked);
    });
    connect(&solve, &SolveController::answerChanged, this, &AnswerCard::showAnswer);
    connect(&solve, &SolveController::changed, this, &AnswerCard::showProgress);
}

void AnswerCard::showAnswer() {
    const Solution* solution = solve_.solution();
    const bool hasSteps = solution && solution->length() > 0;
    steps_->clear();
    steps_->setVisible(hasSteps);
    next_->setVisible(hasSteps);
    parentWidget()->layout()->setAlignment(this, hasSteps ? Qt::Alignment() : Qt::AlignTop);
    flipSuspects_->setVisible(solve_.answer() && !solution);
    otherRules_->hide();
    if (solution)
        showSolution(*solution);
    else if (solve_.answer())
        showFailure(*solve_.answer());
    else
        showNoAnswer();
}

void AnswerCard::showNoAnswer() {
    setRole(heading_, "heading");
    heading_->setText(tr("No answer yet"));
    say(detail_, solve_.copied().isKnown() ? QString() : tr("The image has not been read."));
}

void AnswerCard::showSolution(const Solution& solution) {
    if (solution.length() == 0) {
        setRole(heading_, "heading");
        heading_->setText(tr("Copy in your board"));
        return say(detail_, tr("Click tiles to set them as they are in your game, or paste a "
                               "screenshot or text."));
    }
    for (const int tile : solution.presses.nonZeroTiles()) {
        auto* step = new QListWidgetItem(stepText(solve_.rules().layout(), solution.presses, tile));
        step->setData(Qt::UserRole, tile);
        step->setCheckState(Qt::Unchecked);
        steps_->addItem(step);
    }
    setRole(heading_, "good");
    const QString length = pressesText(solution.length());
    heading_->setText(solution.shortest ? tr("Shortest: %1").arg(length) : length);
    QStringList details;
    if (!solution.shortest)
        details << tr("It works, but is not proven shortest.");
    if (solve_.copied().aim() == Aim::OneColor)
        details << tr("This brings every tile to %1.").arg(solve_.answer()->target.highest());
    say(detail_, details.join(' '));
}

void AnswerCard::showFailure(const SolveController::Answer& answer) {
    const Puzzle puzzle = solve_.puzzle();
    const QString tiles = tilesText(answer.diagnosis.obstacle.count());
    setRole(heading_, "bad");
    heading_->setText(tr("This cannot be solved"));
    say(detail_,
        witnessText(answer.diagnosis.witness, puzzle.start, puzzle.target, puzzle.rules.colors()) +
            "\n\n" +
            tr("If you have copied all of it, check the %1 in a dotted frame: a change there would "
               "make it solvable.")
                .arg(tiles));
    flipSuspects_->setText(tr("Change %1").arg(tiles));
    QStringList titles;
    for (const std::string_view name : answer.presets)
        titles << presetTitle(name);
    say(otherRules_,
        titles.isEmpty()
            ? QString()
            : tr("Is it another game? It can be solved as %1.").arg(titles.join(", ")));
}

void AnswerCard::showProgress() {
    searchProgress_->refresh();
    if (!solve_.solution())
        return;
    const Board left = solve_.pressesLeft();
    const QSignalBlocker quiet(steps_);
    int next = -1;
    for (int index = steps_->count() - 1; index >= 0; --index) {
        const bool done = left[tileOf(steps_->item(index))] == 0;
        steps_->item(index)->setCheckState(done ? Qt::Checked : Qt::Unchecked);
        next = done ? next : index;
    }
    steps_->setCurrentRow(next);
}

} // namespace lightsout
