#include "ui/modes/learn/elimination_lesson.h"

#include "core/formats/matrix_text.h"
#include "ui/look/icons.h"
#include "ui/words/wording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace lightsout {

EliminationLesson::EliminationLesson(const Look& look)
    : matrix_(new MatrixView(look)), view_(new BoardView(look, BoardView::Input::Pick)) {
    position_->setAlignment(Qt::AlignCenter);
    QPushButton* play = onClick(makeButton(tr("Play the steps"), "run", "primary"), [this] {
        if (isAnimating())
            return stopAnimating();
        goTo(step_ == lastStep() ? 0 : step_);
        animate(lastStep() / 4, [this] {
            step_ = std::min(step_ + 1, lastStep());
            refresh();
            return step_ < lastStep();
        });
    });
    connect(this, &Lesson::animatingChanged, play, [play](bool animating) {
        play->setText(animating ? tr("Pause") : tr("Play the steps"));
        play->setIcon(icon(animating ? "pause" : "run", QPalette::HighlightedText));
    });
    onClick(nextSolution_, [this] {
        ++solution_;
        refresh();
    });
    arrange(
        boxed(row({{matrix_, 3}, {view_, 1}}, 10)),
        {makeLabel(tr(
             "Each row is a tile, and each column a press, with a 1 where that press "
             "changes that tile. The last column is what must change. Adding one row "
             "to another keeps the solutions. The aim is a single 1 in each column: its pivot.")),
         arithmetic_, makeTransport(), position_, play, nextSolution_, makeCopyButton()});
    setFocusProxy(view_);
    connect(matrix_, &MatrixView::pointedAt, this,
            [this](int row, int column) { refresh({column, row}); });
    connect(view_, &BoardView::activated, this, [this](int tile) {
        if (rules().isTile(tile))
            board_.set(tile, (board_[tile] + 1) % rules().colors());
        retrace();
    });
}

std::optional<Lesson::Objection> EliminationLesson::objection(const Study& study) const {
    if (!study.nullity)
        return Objection{tr("With %n colours, some numbers cannot be divided by, so elimination "
                            "needs extra steps. It is plainest with a prime number of colours.",
                            nullptr, study.rules.colors())};
    if (study.rules.tileCount() > EliminationTrace::mostTiles)
        return Objection{tr("The matrix has a row and a column for each tile, so beyond %1 it is "
                            "too large to read.")
                             .arg(tilesText(EliminationTrace::mostTiles))};
    return std::nullopt;
}

void EliminationLesson::restart() {
    board_ = scrambled(rules(), rules().blank(), study().example);
    arithmetic_->setText(tr("Sums wrap round as tiles do: %1 + 1 = 0.").arg(rules().colors() - 1));
    step_ = 0;
    retrace();
}

QLayout* EliminationLesson::makeTransport() {
    const auto button = [this](const QString& name, const QString& iconName, int steps) {
        QPushButton* made =
            onClick(makeIconButton(name, iconName), [this, steps] { goTo(step_ + steps); });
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
                QString::fromStdString(matrixText(trace_->after(step_).rows, style)));
        });
    return button;
}

void EliminationLesson::retrace() {
    trace_.emplace(rules(), difference(board_, rules().blank(), rules().colors()));
    solution_ = 0;
    goTo(step_);
}

void EliminationLesson::goTo(int step) {
    stopAnimating();
    step_ = std::clamp(step, 0, lastStep());
    refresh();
}

void EliminationLesson::refresh(MatrixView::Highlight pointed) {
    const bool ended = step_ == lastStep();
    const EliminationTrace::State state = trace_->after(step_);
    MatrixView::Highlight highlight = pointed;
    if (pointed.row < 0 && step_ > 0 && !ended) {
        const RowOperation& step = trace_->steps()[step_ - 1];
        highlight = {step.column, step.row, step.other};
    }
    matrix_->setMatrix(state.rows, highlight, ended ? trace_->freeColumns() : std::vector<int>());

    Scene scene{.rules = rules(), .board = board_, .suspects = rules().blank(), .flat = true};
    if (highlight.column >= 0)
        scene.hint = trace_->presses()[highlight.column];
    if (highlight.row >= 0)
        scene.suspects.set(state.tiles[highlight.row], 1);
    if (ended && trace_->isSolvable())
        scene.presses = trace_->solution(solution_);
    view_->setScene(scene);
    tell(ended ? endText() : stepText());
    position_->setText(tr("Step %1 of %2").arg(step_).arg(lastStep()));
    nextSolution_->setVisible(ended && trace_->isSolvable() && !trace_->freeColumns().empty());
}

QString EliminationLesson::stepText() const {
    if (step_ == 0)
        return tr("Point at the matrix: the ring shows a column’s press, and the dotted frame a "
                  "row’s tile. Then step forward.");
    const RowOperation& step = trace_->steps()[step_ - 1];
    const QString text = step.kind == RowOperation::Kind::Swap
                             ? tr("Swap rows %1 and %2, to bring up a pivot for column %3.")
                                   .arg(step.row + 1)
                                   .arg(step.other + 1)
                         : step.kind == RowOperation::Kind::Scale
                             ? tr("Multiply row %1 by %2, to make the pivot of column %3 a 1.")
                                   .arg(step.row + 1)
                                   .arg(step.factor)
                         : step.factor == 1
                             ? tr("Add row %1 to row %2, to clear its entry in column %3.")
                                   .arg(step.other + 1)
                                   .arg(step.row + 1)
                             : tr("Add %1 times row %2 to row %3, to clear its entry in column %4.")
                                   .arg(step.factor)
                                   .arg(step.other + 1)
                                   .arg(step.row + 1);
    return text.arg(step.column + 1);
}

QString EliminationLesson::endText() const {
    const QString rank =
        tr("The rank is %1: that many presses are fixed by the rows.").arg(trace_->rank()) + ' ';
    if (!trace_->isSolvable())
        return rank +
               tr("A row of zeros must equal something that is not zero, so there is no solution.");
    if (trace_->freeColumns().empty())
        return rank + tr("No press is free, so the last column is the only solution.");
    return rank + tr("The other %1, shaded, can be chosen freely, which gives %2 solutions. This "
                     "one takes %3.")
                      .arg(trace_->freeColumns().size())
                      .arg(countText(study().solutionCount),
                           pressesText(trace_->solution(solution_).sum()));
}

} // namespace lightsout
