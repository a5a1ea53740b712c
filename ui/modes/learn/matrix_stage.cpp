#include "ui/modes/learn/matrix_stage.h"

#include <algorithm>

namespace lightsout {

MatrixStage::MatrixStage(const Look& look)
    : matrix_(new MatrixView(look)), board_(new BoardView(look, BoardView::Input::Pick)),
      pair_(row({{matrix_, 3}, {board_, 2}}, 10)),
      reading_(boxed(column({equation_, {meaning_, 1}}, 2))) {
    equation_->setAlignment(Qt::AlignCenter);
    meaning_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    reading_->setMinimumHeight(lines(4.4)); // so that the matrix stays put under the pointer
    for (QLabel* label : {equation_, meaning_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(column({{pair_, 6}, {reading_, 1}}));
    setFocusProxy(board_);
    connect(matrix_, &MatrixView::pointedAt, this, [this](std::optional<int> row) {
        pointed_ = row;
        refresh();
    });
}

void MatrixStage::present(const EliminationTrace& trace, const EliminationTrace::State& state,
                          MatrixView::Content content, Scene scene) {
    if (state.rows != content_.rows) // the row that has changed matters more than the pointer's
        pointed_.reset();
    constexpr std::size_t mostRowsOfASmallMatrix = 16;
    scene_ = std::move(scene);
    scene_.counted = trace.rules().tilesAndLevers();
    const Spot extent = trace.rules().layout().extent();
    const bool isStrip = extent.x > 3 * extent.y; // it would be tiny beside the matrix
    pair_->setDirection(isStrip ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
    pair_->setStretch(0, state.rows.size() > mostRowsOfASmallMatrix ? 4 : 3);
    pair_->setStretch(1, isStrip ? 1 : 2);
    content_ = std::move(content);
    content_.rows = state.rows;
    for (const int press : trace.presses())
        content_.columnNumbers.push_back(numberOf(press));
    equations_.clear();
    for (int row = 0; row < std::ssize(state.rows); ++row)
        equations_.push_back(trace.equationOf(state, row));
    refresh();
}

void MatrixStage::tryOut(const Equation& sum) {
    refresh(&sum);
}

void MatrixStage::hideMatrix(bool hides) {
    matrix_->setHidden(hides);
    reading_->setHidden(hides);
}

void MatrixStage::refresh(const Equation* triedOut) {
    MatrixView::Content content = content_;
    Scene scene = scene_;
    const bool isWriting = content.writtenRows < std::ssize(equations_);
    if (pointed_ && *pointed_ < content.writtenRows && pointed_ != content.row) {
        content.row = pointed_;
        content.sourceRow.reset();
    }
    equation_->clear();
    meaning_->clear();
    if (content.row) {
        const Equation& equation = triedOut ? *triedOut : equations_[*content.row];
        const bool isWritten = *content.row < content.writtenRows;
        addMarks(equation, isWritten, scene);
        equation_->setText(equationText(equation, isWritten));
        meaning_->setText(isWriting ? QString() : meaningText(equation));
    }
    if (matrix_->isHidden())
        scene.counted.clear();
    matrix_->setAccessibleDescription(equation_->text() + ' ' + meaning_->text());
    matrix_->setContent(std::move(content));
    board_->setScene(std::move(scene));
}

/// The marks are those that Play uses for the same thing: a nudge, a tag, or a board that is lost.
void MatrixStage::addMarks(const Equation& equation, bool isWritten, Scene& scene) const {
    const std::vector<int> tiles = equation.presses.nonZeroTiles();
    const std::vector<int> lamps = equation.lamps.nonZeroTiles();
    scene.spotlight = {.area = tiles, .lamps = lamps};
    scene.presses = {};
    scene.won = false;
    if (!isWritten)
        return;
    if (equation.isImpossible())
        scene.witness = equation.lamps;
    if (scene.rules.colors() > 2)
        return;
    if (tiles.size() == 2) {
        scene.tags.put(tiles[0], 1);
        scene.tags.put(tiles[1], equation.need == 0 ? 1 : -1);
    }
    if (tiles.size() == 1 && scene.isOpen(tiles[0]))
        (equation.need == 1 ? scene.hint : scene.spotlight.leave) = tiles[0];
    if (tiles.size() == 1 && lamps.size() == 2)
        for (const int press : scene.rules.pressableTiles())
            for (const int index : {0, 1})
                if (std::ranges::binary_search(scene.rules.reach(press), lamps[index]))
                    scene.spotlight.reaches[press] |= 1 << index;
}

int MatrixStage::numberOf(int position) const {
    return static_cast<int>(std::ranges::find(scene_.counted, position) - scene_.counted.begin()) +
           1;
}

QString MatrixStage::equationText(const Equation& equation, bool isWritten) const {
    constexpr int mostLampsNamed = 6;
    const auto factor = [](int value) { return value > 1 ? QString("%1·").arg(value) : QString(); };
    QStringList lamps;
    for (const int lamp : equation.lamps.nonZeroTiles())
        lamps << factor(equation.lamps[lamp]) + QString::number(numberOf(lamp));
    QStringList terms;
    for (const int press : equation.presses.nonZeroTiles())
        terms << factor(equation.presses[press]) + unknownText(numberOf(press));
    if (terms.isEmpty())
        terms << (isWritten ? "0" : "…");
    const QString sides =
        terms.join(" + ") + " = " + (isWritten ? QString::number(equation.need) : "?");
    if (lamps.size() > mostLampsNamed)
        return tr("%n lamps added up:  %1", nullptr, static_cast<int>(lamps.size())).arg(sides);
    return (lamps.size() == 1 ? tr("Lamp %1:  %2") : tr("Lamps %1:  %2"))
        .arg(lamps.join(" + "), sides);
}

QString MatrixStage::meaningText(const Equation& equation) const {
    const std::vector<int> tiles = equation.presses.nonZeroTiles();
    if (equation.isImpossible())
        return tr("No presses can make this true, so the board cannot be solved.");
    if (tiles.empty())
        return tr("This is always true, so it fixes no press.");
    if (scene_.rules.colors() > 2 || tiles.size() > 2)
        return {};
    if (tiles.size() == 1)
        return (equation.need == 1 ? tr("A single 1 decides a tile: tile %1 must be pressed.")
                                   : tr("A single 1 decides a tile: tile %1 must be left alone."))
            .arg(numberOf(tiles[0]));
    return (equation.need == 1
                ? tr("Two 1s are a tag: tiles %1 and %2 are opposite. Just one is pressed.")
                : tr("Two 1s are a tag: tiles %1 and %2 are the same. Both are pressed, or "
                     "neither."))
        .arg(numberOf(tiles[0]))
        .arg(numberOf(tiles[1]));
}

} // namespace lightsout
