#pragma once

#include "ui/board/wiring_table.h"
#include "ui/editing/painting.h"
#include "ui/editing/rules_editor.h"
#include "ui/modes/solve/answer_card.h"
#include "ui/modes/solve/corner_pane.h"
#include "ui/modes/solve/solve_intake.h"
#include "ui/modes/solve/teach_card.h"
#include "ui/modes/solve/text_box.h"
#include "ui/modes/solve/watch_stage.h"

#include <QCheckBox>

namespace lightsout {

class SolvePage : public Mode {
    Q_DECLARE_TR_FUNCTIONS(lightsout::SolvePage)

public:
    SolvePage(Context& context, SolveController& solve);

    SolveController& controller() { return solve_; }
    bool receive(const Source& source) override { return intake_.takeWhole(source.puzzle()); }
    Reply take(const Incoming& incoming) override;

protected:
    void hideEvent(QHideEvent* event) override;

private:
    using View = SolveController::View;

    void addCommands();
    QPushButton* makeScreenButton();
    QLayout* makeReadingRow();
    QBoxLayout* makePanel();
    void connectEditors();
    void connectPane();

    void refresh();
    bool mayDropWiring();
    void beginTeaching();
    bool awaitsPress() const;
    void refreshTeaching();
    void refreshTakeover();
    void refreshView();
    void refreshPane();
    void refreshReading();
    QString readingText() const;
    Scene scene() const;

    Context& context_;
    SolveController& solve_;
    SolveIntake intake_{solve_, context_};
    TextBox* textBox_ = new TextBox(context_.look, solve_, intake_);
    WatchStage* watch_ = new WatchStage(context_.notices);
    QPushButton* screen_ = makeScreenButton();
    QWidget* sources_ = nullptr;
    std::array<QWidget*, 2>
        boardParts_{}; // the stage and the panel, which the text box or the watch replaces
    BoardView* board_;
    Painting* painting_;
    CornerPane* pane_;
    std::shared_ptr<const Screenshot::Image> imageInPane_;
    Segments* views_ = new Segments({tr("Board"), tr("Goal"), tr("Image")});
    Segments* clicks_ = new Segments({tr("Edit"), tr("Follow")});
    RulesEditor* rules_;
    TeachCard* teaching_ = new TeachCard(solve_);
    WiringTable* wiring_ = new WiringTable(false);
    AnswerCard* answer_ = nullptr;
    QWidget* handOvers_ = nullptr;
    QLabel* instruction_ = makeLabel({}, "lead");
    QPushButton* teach_ = makeButton(tr("Teach it my game"), {}, "link");
    QComboBox* aim_ = makeComboBox(
        tr("Goal"), {tr("All off"), tr("All on"), tr("Any one colour"), tr("Painted")});
    QLabel* reading_ = makeLabel();

    QCheckBox* fromOne_ = new QCheckBox(tr("The text counts from 1"));
    QPushButton* moreColors_ = makeButton({});
    QPushButton* swap_ = makeButton(tr("Swap"), "swap");
    QPushButton* wholeImage_ = makeIconButton(tr("Show the whole image"), "image");
    QPushButton* otherGrid_ = makeButton(tr("Other grid"));
};

} // namespace lightsout
