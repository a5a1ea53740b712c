#pragma once

#include "ui/editing/painting.h"
#include "ui/editing/rules_editor.h"
#include "ui/modes/solve/corner_pane.h"
#include "ui/modes/solve/solve_intake.h"

namespace lightsout {

class SolvePage : public Mode {
    Q_OBJECT

public:
    explicit SolvePage(Context& context);

    SolveController& controller() { return solve_; }
    bool receive(const Source& source) override;
    Reply take(const Incoming& incoming) override;

private:
    using View = SolveController::View;

    void addCommands();
    QLayout* makeReadingRow();
    QBoxLayout* makePanel();
    void connectEditors();
    void connectPane();
    void offerSwapOfGuess();
    void refresh();
    void refreshView();
    void refreshPane();
    void refreshReading();
    QString readingText() const;
    Scene scene() const;

    Context& context_;
    SolveController solve_;
    SolveIntake intake_{solve_, context_.notices};
    BoardView* board_;
    Painting* painting_;
    CornerPane* pane_;
    Segments* views_;
    RulesEditor* rules_;
    QComboBox* aim_;
    QLabel* reading_ = makeLabel();
    QSpinBox* swapFirst_;
    QSpinBox* swapSecond_;
    QPushButton* swap_ = makeButton(tr("Swap"), "swap");
    QPushButton* wholeImage_ = makeIconButton(tr("Show the whole image"), "image");
    QPushButton* useSize_ = makeButton({});
};

} // namespace lightsout
