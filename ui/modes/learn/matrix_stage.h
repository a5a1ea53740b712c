#pragma once

#include "core/solver/trace.h"
#include "ui/board/board_view.h"
#include "ui/look/controls.h"
#include "ui/modes/learn/matrix_view.h"

namespace lightsout {

/// A matrix beside its board. One row lights up in both, and is read out underneath: the one that
/// is pointed at, or else the one in hand.
class MatrixStage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(lightsout::MatrixStage)

public:
    explicit MatrixStage(const Look& look);

    MatrixView* matrix() const { return matrix_; }
    BoardView* board() const { return board_; }
    /// `content` needs no rows and no numbers, which come from the state.
    void present(const EliminationTrace& trace, const EliminationTrace::State& state,
                 MatrixView::Content content, Scene scene);
    /// Reads out and lights up a sum that is no row of the matrix, until another row is pointed at.
    void tryOut(const EliminationTrace::Equation& sum);
    /// Gives the whole stage to the board.
    void hideMatrix(bool hides);

private:
    using Equation = EliminationTrace::Equation;

    void refresh(const Equation* triedOut = nullptr);
    void addMarks(const Equation& equation, bool isWritten, Scene& scene) const;
    int numberOf(int position) const;
    QString equationText(const Equation& equation, bool isWritten) const;
    QString meaningText(const Equation& equation) const;

    MatrixView* matrix_;
    BoardView* board_;
    QBoxLayout* pair_;
    QLabel* equation_ = makeLabel({}, "title");
    QLabel* meaning_ = makeLabel();
    QWidget* reading_;
    std::vector<Equation> equations_;
    MatrixView::Content content_;
    Scene scene_;
    std::optional<int> pointed_;
};

} // namespace lightsout
