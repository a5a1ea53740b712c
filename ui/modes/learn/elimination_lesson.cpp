#include "ui/modes/learn/elimination_lesson.h"

#include "core/formats/matrix_text.h"
#include "ui/look/icons.h"
#include "ui/modes/learn/lesson_words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace lightsout {

EliminationLesson::EliminationLesson(const Look& look) : stage_(new MatrixStage(look)) {
    constexpr int timeToReadAStep = 1'800;
    position_->setAlignment(Qt::AlignCenter);
    QPushButton* play = onClick(makeButton(tr("Play the steps"), "run", "primary"), [this] {
        if (isAnimating())
            return stopAnimating();
        goTo(exercise_->hasEnded() ? 0 : exercise_->step());
        animate(
            exercise_->lastStep() / 4,
            [this] {
                exercise_->goTo(exercise_->step() + 1);
                refresh();
                return !exercise_->hasEnded();
            },
            timeToReadAStep);
    });
    connect(this, &Lesson::animatingChanged, play, [play](bool animating) {
        play->setText(animating ? tr("Pause") : tr("Play the steps"));
        play->setIcon(icon(animating ? "pause" : "run", QPalette::HighlightedText));
    });
    onClick(nextSolution_, [this] {
        exercise_->showNextSolution();
        refresh();
    });
    arrange(
        stage_,
        {makeLabel(
             tr("Elimination is adding rows with a plan. For each column in turn, choose a row "
                "that has a 1 there and that you have not chosen before. Add it to every other row "
                "that has a 1 there.\n\nA click on the board changes a lamp, and so changes b.")),
         arithmetic_, makeTransport(), position_, play, nextSolution_,
         new Fold(tr("More tools"), boxed(column({tools_, makeCopyButton()})))});
    connect(tools_, &RowTools::chosen, this, &EliminationLesson::operate);
    connect(stage_->matrix(), &MatrixView::rowDropped, this,
            [this](int row, int onto) { operate({.row = onto, .other = row}); });
    connect(stage_->board(), &BoardView::activated, this, [this](int tile) {
        exercise_->paint(tile);
        goTo(exercise_->step());
    });
}

std::optional<QString> EliminationLesson::objection(const Study& study) const {
    if (!study.nullity)
        return tr("With %n colours, some numbers cannot be divided by, so elimination "
                  "needs extra steps. It is plainest with a prime number of colours.",
                  nullptr, study.rules.colors());
    if (study.rules.tileCount() > EliminationTrace::mostTiles)
        return tr("The matrix has a row and a column for each tile, so beyond %n tiles "
                  "it is too large to read.",
                  nullptr, EliminationTrace::mostTiles);
    return std::nullopt;
}

void EliminationLesson::restart() {
    exercise_.emplace(study());
    tools_->setMatrix(rules().tileCount(), rules().colors());
    say(arithmetic_,
        rules().colors() == 2
            ? QString()
            : tr("Sums wrap round as tiles do:\n%1 + 1 = 0.").arg(rules().colors() - 1));
    goTo(0);
}

QLayout* EliminationLesson::makeTransport() {
    const auto button = [this](const QString& name, const QString& iconName, int steps) {
        QPushButton* made = onClick(makeIconButton(name, iconName),
                                    [this, steps] { goTo(exercise_->step() + steps); });
        made->setAutoRepeat(true);
        return made;
    };
    constexpr int all = 1'000'000;
    return row({button(tr("To the start"), "first", -all), button(tr("Step back"), "left", -1),
                button(tr("Step forward"), "right", 1), button(tr("To the end"), "last", all)});
}

QPushButton* EliminationLesson::makeCopyButton() {
    QPushButton* button = makeButton(tr("Copy the matrix as…"), "copy");
    button->setMenu(new QMenu(button));
    for (const auto& entry : {std::pair{"CSV", MatrixStyle::Csv},
                              {"LaTeX", MatrixStyle::Latex},
                              {"NumPy", MatrixStyle::NumPy}})
        button->menu()->addAction(entry.first, this, [this, style = entry.second] {
            QGuiApplication::clipboard()->setText(
                QString::fromStdString(matrixText(trace().after(exercise_->step()).rows, style)));
        });
    return button;
}

void EliminationLesson::goTo(int step) {
    stopAnimating();
    exercise_->goTo(step);
    refresh();
}

void EliminationLesson::operate(const RowOperation& operation) {
    if (!exercise_->operate(operation))
        return tell(tr("Choose two different rows."));
    goTo(exercise_->step());
    if (exercise_->isReducedByHand())
        emit taskDone();
}

void EliminationLesson::refresh() {
    const bool ended = exercise_->hasEnded();
    MatrixView::Content content{.writtenRows = rules().tileCount(), .takesDrops = true};
    Scene scene{.rules = rules(), .board = exercise_->board()};
    if (ended && trace().isSolvable()) {
        content.freeColumns = trace().freeColumns();
        scene.presses = exercise_->solution();
    } else if (ended) {
        content.row = trace().impossibleRow();
    } else if (exercise_->step() > 0) {
        const RowOperation& step = trace().steps()[exercise_->step() - 1];
        content.row = step.row;
        content.sourceRow = step.other;
        if (step.column != EliminationExercise::chosenByHand)
            content.column = step.column;
    }
    stage_->present(trace(), trace().after(exercise_->step()), std::move(content),
                    std::move(scene));
    if (exercise_->isReducedByHand())
        tell(endText() + ' ' + wordsOf(Topic::Elimination).moral);
    else
        tell(ended ? endText() : stepText());
    position_->setText(tr("Step %1 of %2").arg(exercise_->step()).arg(exercise_->lastStep()));
    nextSolution_->setVisible(ended && trace().isSolvable() && !trace().freeColumns().empty());
}

QString EliminationLesson::stepText() const {
    if (exercise_->step() == 0)
        return tr("Drag one row onto another to add it, until each row has a single 1 to the left "
                  "of the line. Or step forward, to see it done.");
    const RowOperation& step = trace().steps()[exercise_->step() - 1];
    if (step.column == EliminationExercise::chosenByHand)
        return tr("Your step changed row %1. Go on with the first column that has more than one 1, "
                  "or step forward to see what would follow.")
            .arg(step.row + 1);
    return operationText(step, unknownText(stage_->matrix()->content().columnNumbers[step.column]));
}

QString EliminationLesson::endText() const {
    const QString rank =
        tr("The rank is %1: that many presses are fixed by the rows.").arg(trace().rank()) + ' ';
    if (!trace().isSolvable())
        return tr("The marked lamps add up to something false, so there is no solution.");
    if (trace().freeColumns().empty())
        return tr("The rows are now in order, and each decides one press: b says how often to make "
                  "it. The dots show that solution, which is the only one.");
    return rank + tr("The other %1, shaded, can be chosen freely, which gives %2 "
                     "solutions. This one takes %n presses.",
                     nullptr, exercise_->solution().sum())
                      .arg(trace().freeColumns().size())
                      .arg(countText(study().solutionCount));
}

} // namespace lightsout
