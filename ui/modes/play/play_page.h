#pragma once

#include "ui/board/board_view.h"
#include "ui/modes/pack_picture.h"
#include "ui/modes/play/filler.h"
#include "ui/modes/play/picture_row.h"
#include "ui/modes/play/play_controller.h"
#include "ui/modes/play/story_text.h"
#include "ui/modes/play/win_banner.h"
#include "ui/modes/spoiler.h"

namespace lightsout {

class PlayPage : public Mode {
    Q_DECLARE_TR_FUNCTIONS(lightsout::PlayPage)

public:
    PlayPage(Context& context, PlayController& play);

    PlayController& controller() { return play_; }
    bool receive(const Source& source) override;
    Reply take(const Incoming& incoming) override { return play_.take(incoming); }
    void restore(Backup& backup) override;

protected:
    bool event(QEvent* event) override;

private:
    void addCommands();
    void play(Move move);
    void crossLine(int from, int to, bool isFirstMove);
    void showPressShape();
    void chooseGame();
    void goOn();
    Scene scene() const;
    void showPuzzle();
    void refresh();
    void refreshBanner();
    void speak(const QString& text);
    void refreshCover();
    bool maySpoilGift(const Pack& pack, Shows shows);

    Context& context_;
    PlayController& play_;
    Filler* filler_ = new Filler(play_, this);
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
    PictureRow* pictures_ = new PictureRow;
    StoryText* closing_ = new StoryText(0.2);
    QWidget* finale_ = boxed(column({{pictures_, 1}, closing_}));
    StoryCover* cover_ = new StoryCover; ///< replaces the stage during a story or a pause
    StoryText* message_ = new StoryText(0.3);
};

} // namespace lightsout
