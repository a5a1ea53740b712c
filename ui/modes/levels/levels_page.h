#pragma once

#include "ui/look/cards.h"
#include "ui/look/controls.h"
#include "ui/modes/levels/level_browser.h"
#include "ui/modes/mode.h"
#include "ui/modes/pack_picture.h"
#include "ui/tasks/inquiry.h"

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

    QString packTitle(int index) const;
    QString levelTitle(LevelBrowser::Place place) const;
    Cards::Card cardFor(LevelBrowser::Place place, bool isNext) const;
    void listPacks();
    void findReceived();
    void removeChosenPack();
    LevelBrowser::Place chosenLevel() const;
    void playChosenLevel();
    void openPack();
    void refresh();
    void refreshPlayButton();

    Context& context_;
    LevelBrowser browser_;
    Inquiry<QStringList, std::vector<ReceivedPack>> received_;
    Inquiry<std::shared_ptr<const Pack>, std::vector<std::optional<Solution>>> pars_;
    QPushButton* remove_ = makeIconButton(tr("Take this pack off the list"), "trash");
    QLabel* title_ = makeLabel({}, "title");
    QLabel* description_ = makeLabel({}, "quiet");
    Cards* levels_;
    QTreeWidget* packs_;
    QPushButton* goOn_ = makeButton({}, "run", "primary");
    PackPicture* picture_ = new PackPicture;
};

} // namespace lightsout
