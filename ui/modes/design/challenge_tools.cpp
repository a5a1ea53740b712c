#include "ui/modes/design/challenge_tools.h"

#include "core/board/limits.h"
#include "core/generate/logic.h"
#include "ui/words/game_words.h"

namespace lightsout {
namespace {

// The choices that follow the difficulties.
constexpr int darkStart = 4;
constexpr int startByHand = 5;

} // namespace

ChallengeTools::ChallengeTools(const Look& look, DesignController& design, QAction* showPresses)
    : design_(design), preview_(new BoardCanvas(look)) {
    hidesGoal_->setToolTip(
        tr("The lights mark the tiles that are still wrong, and the drawing appears at the win"));
    preview_->setAccessibleName(tr("What the player sees first"));
    preview_->setFixedSize(lines(5.6), lines(5.6));
    connect(hardness_, &QComboBox::activated, this, &ChallengeTools::choose);
    connect(isLogic_, &QCheckBox::clicked, &design, &DesignController::setLogic);
    connect(hidesGoal_, &QCheckBox::clicked, &design, &DesignController::setHidesGoal);
    connect(anyColor_, &QCheckBox::clicked, this, [this](bool on) {
        const Puzzle& puzzle = design_.puzzle();
        design_.edit({.rules = puzzle.rules,
                      .start = puzzle.start,
                      .caption = puzzle.caption,
                      .anyColor = on});
    });
    QPushButton* presses = onClick(makeIconButton(showPresses->text(), "eye"),
                                   [showPresses] { showPresses->trigger(); });
    presses->setCheckable(true);
    presses->setChecked(design.showsPresses());
    connect(showPresses, &QAction::toggled, presses, &QPushButton::setChecked);
    setLayout(column(
        {hardness_, isLogic_, hidesGoal_, anyColor_,
         row({preview_, {makeLabel(preview_->accessibleName(), "quiet"), 1}, presses}, 10)}));
}

void ChallengeTools::refresh(const QImage& picture) {
    const Puzzle& puzzle = design_.puzzle();
    const DesignAnswer* answer = design_.answer();
    isLogic_->setVisible(puzzle.rules.colors() == 2 && puzzle.rules.levers().empty());
    setUsable(isLogic_, canBecomeLogic(puzzle),
              tr("A logic puzzle has at most %1 tiles, one goal, and presses in any order.")
                  .arg(limits::logicTiles));
    hidesGoal_->setVisible(puzzle.canHideGoal());
    hidesGoal_->setChecked(puzzle.hidesGoal());
    anyColor_->setVisible(puzzle.anyColor ||
                          (design_.layer() == Layer::Start && puzzle.picture.isEmpty()));
    anyColor_->setChecked(puzzle.anyColor);

    const Puzzle seen = puzzle.asSeen();
    Scene scene{.rules = seen.rules,
                .board = seen.start,
                .picture = seen.picture.isEmpty() ? QImage() : picture,
                .framed = seen.goal() == Goal::Reveal};
    if (answer && answer->isWinnable() && design_.showsPresses())
        scene.presses = answer->presses();
    preview_->setScene(std::move(scene), false);

    if (design_.scrambler().isBusy()) // the controls show what was asked for
        return;
    isLogic_->setChecked(design_.isLogic());
    if (const QStringList names = choices();
        hardness_->count() != names.size() ||
        hardness_->itemText(hardness_->count() - 2) != names[names.size() - 2]) {
        hardness_->clear();
        hardness_->addItems(names);
    }
    hardness_->setCurrentIndex(chosen());
}

void ChallengeTools::choose(int index) {
    if (index < darkStart)
        design_.setDifficulty(static_cast<Difficulty>(index));
    else if (index == darkStart)
        design_.startDark();
    else
        design_.startByHand();
}

QStringList ChallengeTools::choices() const {
    if (design_.isLogic())
        return {tr("Easy: one lamp at a time"), tr("Medium: two lamps"), tr("Hard: three lamps"),
                tr("Expert: a chain of lamps")};
    const bool isPicture = designKindOf(design_.puzzle()) == DesignKind::Picture;
    return difficultyTexts() << (isPicture ? tr("All hidden, as in Dragon Age")
                                           : tr("From a dark board"))
                             << tr("Paint the start by hand");
}

int ChallengeTools::chosen() const {
    const Puzzle& puzzle = design_.puzzle();
    if (puzzle.dealtAs)
        return static_cast<int>(*puzzle.dealtAs);
    if (design_.isLogic())
        return design_.answer() ? std::min(design_.answer()->depth.value_or(0), 4) - 1 : -1;
    return design_.hasStartByHand() ? startByHand : darkStart;
}

} // namespace lightsout
