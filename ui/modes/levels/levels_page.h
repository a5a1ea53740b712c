#pragma once

#include "ui/look/cards.h"
#include "ui/look/controls.h"
#include "ui/modes/levels/level_browser.h"
#include "ui/modes/mode.h"

class QTreeWidget;

namespace lightsout {

class LevelsPage : public Mode {
    Q_OBJECT

public:
    explicit LevelsPage(Context& context);

protected:
    void showEvent(QShowEvent* event) override;

private:
    int chosenPack() const;
    QWidget* makeDailyCard();
    Cards::Card cardFor(LevelBrowser::Place place) const;
    LevelBrowser::Place chosenLevel() const;
    void playChosenLevel();
    void openPack();
    void refresh();
    void refreshPlayButton();

    Context& context_;
    LevelBrowser browser_;
    QLabel* title_ = makeLabel({}, "title");
    QLabel* description_ = makeLabel({}, "quiet");
    Cards* levels_;
    QTreeWidget* packs_;
    QPushButton* goOn_ = makeButton({}, "run", "primary");
    QLabel* dailyState_ = makeLabel({}, "quiet");
    QPushButton* copyResult_ = makeIconButton(tr("Copy result"), "copy");
};

} // namespace lightsout
