#pragma once

#include "ui/board/chase_table_view.h"
#include "ui/board/wiring_table.h"
#include "ui/look/controls.h"
#include "ui/look/work_progress.h"
#include "ui/modes/play/play_controller.h"

class QCheckBox;
class QProgressBar;

namespace lightsout {

class PlayPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(lightsout::PlayPanel)

public:
    PlayPanel(Context& context, PlayController& play, Mode& page);

private:
    QLayout* makeHeading();
    QLayout* makeScore();
    QWidget* makeSolutionCard();
    QWidget* makeHelp();

    void findKeptName();
    void refresh();
    void refreshMeasure();
    void refreshHelpButtons();
    void refreshHelp();
    void refreshChaseTable();
    void refreshClock();

    Context& context_;
    PlayController& play_;
    Mode& page_;
    QString keptName_; // the name of the rules, if they are the player's own
    QLabel* title_ = makeLabel({}, "title");
    QLabel* subtitle_ = makeLabel({}, "quiet");
    QPushButton* earlier_ = makeIconButton(tr("Previous puzzle of the pack (Page Up)"), "left");
    QPushButton* later_ = makeIconButton(tr("Next puzzle of the pack (Page Down)"), "right");
    QLabel* message_ = makeLabel({}, "message");
    QLabel* story_ = makeLabel({}, "quiet");
    QLabel* tip_ = makeLabel();
    QWidget* tipCard_ = boxed(column({tip_}), "card", 10);
    QPushButton* nudge_ = nullptr;
    QWidget* hintAndSolution_ = nullptr;
    QPushButton* lookBack_ = makeButton({}, "eye"); // after a win: a shorter way, or the crux
    QPushButton* byHand_ = makeButton(tr("How do I solve this by hand?"), {}, "link");
    QLabel* starRule_ = makeLabel({}, "quiet");
    QPushButton* pause_ = makeIconButton(tr("Pause"), "pause");
    QLabel* parName_ = makeLabel({}, "quiet");
    QLabel* witness_ = makeLabel();
    QLabel* presses_ = makeLabel({}, "figure");
    QLabel* par_ = makeLabel({}, "figure");
    QLabel* time_ = makeLabel({}, "figure");
    QWidget* timeBox_ = nullptr;
    QLabel* meterText_ = makeLabel({}, "quiet");
    QProgressBar* meter_;
    QCheckBox* counts_;
    QWidget* solutionCard_ = nullptr;
    QLabel* solution_ = makeLabel();
    QPushButton* watch_ = makeButton({}, "run");
    std::vector<QPushButton*> steppers_;
    ChaseTableView* chaseTable_;
    WiringTable* wiring_ = new WiringTable;
    WorkProgress* searchProgress_ =
        new WorkProgress(play_.search(), WorkProgress::Stopped::TryAgain);
    WorkProgress* proofProgress_;
    WorkProgress* dealProgress_;
};

} // namespace lightsout
