#include "ui/modes/learn/derivation_lesson.h"

#include "ui/intake/images.h"
#include "ui/modes/learn/lesson_words.h"

#include <QGridLayout>
#include <QLineEdit>

namespace lightsout {

DerivationLesson::DerivationLesson(const Look& look, Topic topic)
    : lesson_(*Derivation::of(topic)), stage_(new MatrixStage(look)) {
    const auto needButton = [this](int need) {
        return onClick(makeButton(QString("= %1").arg(need), {}, "primary"),
                       [this, need] { follow(lesson_.answer(need)); });
    };
    const auto check = [this] { follow(lesson_.answer(number_->value())); };
    needButtons_ = boxed(row({{needButton(0), 1}, {needButton(1), 1}}));
    numberRow_ =
        boxed(row({{number_, 1}, {onClick(makeButton(tr("Check"), {}, "primary"), check), 1}}));
    columnButtons_ = boxed(
        column({onClick(makeButton(tr("Clear the next column"), {}, "primary"),
                        [this] { follow(lesson_.clearColumn()); }),
                onClick(makeButton(tr("Clear them all"), "run"), [this] { clearAllColumns(); })}));
    onClick(goOn_, [this] { follow(lesson_.goOn()); });
    arrange(stage_,
            {makeLabel(withWholeEquations(derivationNotes(topic))), needButtons_, numberRow_,
             columnButtons_, goOn_, solutionsHeading_, makeSolutions(look),
             onClick(makeButton(tr("Start again"), "restart"), [this] { begin(study()); })});

    connect(number_->findChild<QLineEdit*>(), &QLineEdit::returnPressed, this, check);
    connect(stage_->board(), &BoardView::activated, this, [this](int tile) {
        // Only while a row is being written is a click on the wrong tile a mistake.
        if (const bool isRight = lesson_.clickTile(tile);
            isRight || lesson_.stage().ask == Derivation::Ask::Tiles)
            follow(isRight);
        else if (!lesson_.isDone() && lesson_.puzzle().rules.canPress(tile))
            tell(tr("Pressing comes later.") + ' ' + askText(lesson_));
    });
    connect(stage_->matrix(), &MatrixView::rowClicked, this, [this](int row) {
        if (lesson_.stage().ask == Derivation::Ask::RowOfTwo)
            follow(lesson_.clickRow(row));
    });
    connect(stage_->matrix(), &MatrixView::rowDropped, this, [this](int row, int onto) {
        const bool isRight = lesson_.addRow(row, onto);
        follow(isRight);
        if (!isRight && lesson_.stage().ask == Derivation::Ask::SumOfOne)
            stage_->tryOut(lesson_.sumOf(row, onto));
    });
}

QWidget* DerivationLesson::makeSolutions(const Look& look) {
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    const bool isWide = lesson_.puzzle().rules.grid().height == 1;
    for (int index = 0; index < 1 << lesson_.trace().freeColumns().size(); ++index) {
        BoardCanvas* solution = solutions_.emplace_back(new BoardCanvas(look));
        solution->setAccessibleName(tr("Solution %1").arg(index + 1));
        solution->setFixedHeight(lines(isWide ? 2.6 : 5));
        grid->addWidget(solution, isWide ? index : index / 2, isWide ? 0 : index % 2);
    }
    return boxed(grid);
}

void DerivationLesson::restart() {
    lesson_ = *Derivation::of(lesson_.topic());
    refresh();
}

void DerivationLesson::setExercise(const std::any& exercise) {
    lesson_ = std::any_cast<Derivation>(exercise);
    refresh();
}

void DerivationLesson::clearAllColumns() {
    animate(2 * lesson_.trace().rank(), [this] {
        follow(lesson_.clearColumn());
        return lesson_.stage().ask == Derivation::Ask::Elimination;
    });
}

void DerivationLesson::follow(bool wasRight) {
    if (wasRight)
        refresh();
    else if (const QString correction = correctionText(lesson_); !correction.isEmpty())
        tell(correction);
    number_->selectAll();
    if (wasRight && lesson_.isDone())
        emit taskDone();
}

void DerivationLesson::refresh() {
    using enum Derivation::Ask;
    const Derivation::Ask ask = lesson_.stage().ask;
    const bool asksNumber = ask == Rank || ask == FreePresses || ask == Solutions;
    const bool plays = ask == Win || ask == QuietPattern || ask == SomePresses;
    if (!lesson_.puzzle().picture.isEmpty() && picture_.isNull())
        picture_ = imageOf(lesson_.puzzle().picture);
    stage_->hideMatrix(!picture_.isNull() && (ask == Win || ask == Nothing));
    stage_->board()->setInput(plays ? BoardView::Input::Press : BoardView::Input::Pick);
    stage_->present(lesson_.trace(), lesson_.matrix(),
                    {.writtenRows = lesson_.writtenRows(),
                     .row = lesson_.rowInHand(),
                     .column = lesson_.columnInHand(),
                     .freeColumns = lesson_.knownFreeColumns(),
                     .tickedRows = lesson_.tickedRows(),
                     .takesDrops = ask == SumOfOne || ask == Sum || ask == Elimination},
                    scene());
    tell(askText(lesson_));

    const bool hadFocus = notes()->isAncestorOf(focusWidget());
    goOn_->setVisible(ask == Look);
    solutionsHeading_->setVisible(!lesson_.found().empty());
    needButtons_->setVisible(ask == Need);
    columnButtons_->setVisible(ask == Elimination);
    numberRow_->setVisible(asksNumber);
    if (asksNumber) {
        number_->setValue(0);
        number_->setFocus();
    } else if (hadFocus && ask != Elimination) {
        setFocus();
    }
    for (std::size_t index = 0; BoardCanvas * solution : solutions_) {
        solution->setVisible(index < lesson_.found().size());
        if (index < lesson_.found().size())
            solution->setScene({.rules = lesson_.puzzle().rules,
                                .board = lesson_.puzzle().start,
                                .presses = lesson_.found()[index++]},
                               false);
    }
}

Scene DerivationLesson::scene() const {
    using enum Derivation::Ask;
    const Derivation::Ask ask = lesson_.stage().ask;
    Scene scene{.rules = lesson_.puzzle().rules,
                .board = lesson_.board(),
                .picture = picture_,
                .presses = lesson_.pressesToMake(),
                .framed = !picture_.isNull()};
    if (ask == Win || ask == QuietPattern || ask == SomePresses || ask == Nothing)
        scene.standing = lesson_.standing();
    if (ask == EveryChoice)
        for (const int column : lesson_.knownFreeColumns())
            scene.spotlight.area.push_back(lesson_.trace().presses()[column]);
    scene.won = ask == Nothing && !picture_.isNull();
    return scene;
}

} // namespace lightsout
