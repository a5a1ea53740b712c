#pragma once

#include "ui/look/cards.h"
#include "ui/look/controls.h"
#include "ui/modes/levels/great_window.h"
#include "ui/modes/levels/pack_index.h"
#include "ui/modes/levels/picture_gallery.h"
#include "ui/modes/mode.h"
#include "ui/modes/pack_picture.h"
#include "ui/tasks/inquiry.h"

namespace lightsout {

class LevelsPage : public Mode {
    Q_DECLARE_TR_FUNCTIONS(lightsout::LevelsPage)

public:
    explicit LevelsPage(Context& context);

    void restore(Backup& /*backup*/) override { findReceived(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// What a level's card says of how hard it is.
    struct Measure {
        std::optional<Solution> par;
        std::optional<int> depth; // of a logic puzzle, where it takes the place of the par
    };
    static std::vector<Measure> measuresOf(const std::shared_ptr<const Pack>& pack,
                                           Workbench& bench);
    Cards::Card cardFor(LevelBrowser::Place place, bool isNext) const;
    void findReceived() { received_.ask(receivedPackPaths()); }
    /// The first level that is not won, from where the player last was on the path.
    std::optional<LevelBrowser::Place> nextOnPath() const;
    void removeChosenPack();
    /// The level that the Play button plays.
    LevelBrowser::Place chosenLevel() const;
    void playChosenLevel();
    void openEntry();
    void refresh();
    void refreshGlass();
    void refreshPack(int chosen);
    void refreshPlayButton();

    Context& context_;
    LevelBrowser browser_;
    Inquiry<QStringList, std::vector<ReceivedPack>> received_;
    Inquiry<std::shared_ptr<const Pack>, std::vector<Measure>> measures_;
    QPushButton* remove_ = makeIconButton(tr("Take this pack off the list"), "trash");
    QLabel* title_ = makeLabel({}, "title");
    QLabel* description_ = makeLabel({}, "quiet");
    Cards* levels_;
    PackIndex* packs_;
    GreatWindow* glass_;
    QLabel* glassCaption_ = makeLabel({}, "lead");
    PictureGallery* gallery_;
    QWidget* glassStage_ = nullptr;
    QWidget* packStage_ = nullptr;
    QPushButton* goOn_ = makeButton({}, "run", "primary");
    PackPicture* picture_ = new PackPicture;
};

} // namespace lightsout
