#include "ui/modes/play/tool_strip.h"

#include "ui/look/icons.h"
#include "ui/paint/mark_art.h"

namespace lightsout {
namespace {

QIcon tagIcon(int group) {
    constexpr int side = 96;
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    art::groupTag(painter, art::inset(pixmap.rect(), -0.42 * side), group);
    painter.end();
    return {pixmap};
}

bool takesNotes(const Game& game) {
    return invitesNotes(game.rules()) || game.isTrying() || game.tags() != Tags();
}

} // namespace

ToolStrip::ToolStrip(PlayController& play, Mode& page)
    : play_(play), settle_(buttonFor(page.action(Command::Settle), "primary")),
      fill_(buttonFor(page.action(Command::Fill))), try_(buttonFor(page.action(Command::Try))),
      goBack_(buttonFor(page.action(Command::GoBack))) {
    addTool(PlayTool::Press, tr("Press"), icon("press"), tr("Press tiles"));
    addTool(PlayTool::Mark, {}, {}, {});
    for (int group = 1; group <= Tags::groups; ++group)
        addTool(static_cast<PlayTool>(group), tr("Tag %1").arg(group), tagIcon(group),
                tr("Tag tiles that are pressed alike (%1), or opposite (Shift+%1)").arg(group));
    notes_ = boxed(row({boxed(toolRow_, "segments", 2), settle_, fill_, nullptr, goBack_, try_}));

    setLayout(column({notes_}));
    connect(&tools_, &QButtonGroup::idClicked, this,
            [this](int tool) { play_.setTool(static_cast<PlayTool>(tool)); });
    connect(&play, &PlayController::changed, this, &ToolStrip::refresh);
}

void ToolStrip::addTool(PlayTool tool, const QString& name, const QIcon& picture,
                        const QString& tip) {
    QPushButton* button = makeIconButton(name, {});
    button->setIcon(picture);
    button->setToolTip(tip);
    button->setCheckable(true);
    tools_.addButton(button, static_cast<int>(tool));
    toolRow_->addWidget(button);
}

bool ToolStrip::isNeeded(const PlayController& play) {
    return takesNotes(play.game());
}

void ToolStrip::refresh() {
    const Game& game = play_.game();
    setVisible(isNeeded(play_));
    notes_->setVisible(!game.isWon());
    setMinimumHeight(notes_->sizeHint().height()); // so that a win does not move the board
    if (notes_->isHidden())
        return;
    for (QAbstractButton* button : tools_.buttons())
        button->setVisible(offersTool(game.rules(), static_cast<PlayTool>(tools_.id(button))));
    tools_.button(static_cast<int>(play_.round().tool()))->setChecked(true);
    QAbstractButton* mark = tools_.button(static_cast<int>(PlayTool::Mark));
    const bool plans = game.rules().isOrdered();
    if (const QString name = plans ? tr("Plan") : tr("Cross out"); name != mark->accessibleName()) {
        mark->setAccessibleName(name);
        mark->setText(plans ? name : QString());
        mark->setIcon(icon(plans ? "plan" : "close"));
        mark->setToolTip(plans ? tr("Try presses in any order, and keep them as a plan (X)")
                               : tr("Cross out tiles to leave alone (X, or the right button)"));
    }
    settle_->setVisible(!game.settlingMoves().empty());
    fill_->setVisible(play_.guided().offersObviousSteps() && settle_->isHidden());
    goBack_->setVisible(game.isTrying());
}

} // namespace lightsout
