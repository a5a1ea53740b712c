#include "ui/modes/play/help_buttons.h"

#include "ui/modes/play/play_words.h"

namespace lightsout {

HelpButtons::HelpButtons(const PlayController& play, Mode& page) : play_(play), page_(page) {
    setRole(this, "segments");
    QBoxLayout* buttons = row({}, 2);
    buttons->setContentsMargins(2, 2, 2, 2);
    for (const Command command : {Command::Nudge, Command::Hint, Command::Solution}) {
        QAction* action = page.action(command);
        QPushButton* button = buttons_[command] =
            onClick(makeButton({}, {}, "segment"), [this, action] {
                action->trigger();
                refresh();
            });
        button->setCheckable(action->isCheckable());
        buttons->addWidget(button, 1);
        connect(action, &QAction::changed, this, &HelpButtons::refresh);
    }
    setLayout(buttons);
    connect(&play, &PlayController::changed, this, &HelpButtons::refresh);
}

void HelpButtons::refresh() {
    setVisible(!play_.game().isWon());
    for (const auto& [command, button] : buttons_) {
        const QAction* action = page_.action(command);
        const QString next = command == Command::Nudge ? nextNudgeText(play_) : QString();
        const QString cost = costText(command == Command::Nudge ? 2 : 1);
        button->setText((action->iconText() + '\n' + (next.isEmpty() ? cost : next)).trimmed());
        button->setAccessibleName(next.isEmpty() ? action->iconText()
                                                 : action->iconText() + ": " + next);
        button->setAccessibleDescription(cost);
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
        button->setChecked(action->isChecked());
    }
}

QString HelpButtons::costText(int starsLeft) const {
    if (play_.round().isGift() ||
        play_.source().kind == Source::Kind::Playtest) // which earn no stars
        return {};
    const int cost = play_.round().starsInReach() - starsLeft;
    return cost > 0 ? tr("−%1 ★").arg(cost) : tr("free");
}

} // namespace lightsout
