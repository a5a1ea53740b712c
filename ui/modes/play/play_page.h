#pragma once

#include "ui/board/board_view.h"
#include "ui/modes/pack_picture.h"
#include "ui/modes/play/passage.h"
#include "ui/modes/play/play_controller.h"
#include "ui/modes/play/win_banner.h"

namespace lightsout {

class PlayPage : public Mode {
    Q_OBJECT

public:
    explicit PlayPage(Context& context);

    PlayController& controller() { return play_; }
    bool receive(const Source& source) override;
    Reply take(const Incoming& incoming) override;

protected:
    bool event(QEvent* event) override;

private:
    void addCommands();
    void play(Move move);
    void crossLine(int from, int to, bool isFirstMove);
    void toggleSolution();
    void showPressShape();
    void chooseGame();
    void goOn();
    void showPuzzle();
    void refresh();
    void refreshBanner();
    void speak(const QString& text);
    void refreshStory();
    QWidget* makeCover();
    bool maySpoilGift();

    Context& context_;
    PlayController play_;
    QString spoken_;
    bool dragCrosses_ = true; // and does not rub crosses out
    bool dragHasPlayed_ = false;

    BoardView* board_;
    BoardCanvas* goal_;
    QWidget* goalBox_;
    PackPicture* award_ = new PackPicture;
    QWidget* awardBox_;
    QLabel* pressShape_ = new QLabel;
    QLabel* guidance_;
    QFrame* guidanceBox_;
    WinBanner* banner_;
    QPushButton* backToDesign_;
    QWidget* stage_ = nullptr;
    QWidget* cover_ = nullptr; ///< replaces the stage while a story is told
    QLabel* coverTitle_ = makeLabel({}, "figure");
    Passage* story_ = new Passage(0.55);
    QPushButton* begin_ = makeButton(tr("Begin"), "run", "primary");
    Passage* message_ = new Passage(0.3);
};

} // namespace lightsout
