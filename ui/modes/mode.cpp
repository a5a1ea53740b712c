#include "ui/modes/mode.h"

#include "ui/look/controls.h"

namespace lightsout {

QAction* Mode::action(Command command) const {
    const auto found = actions_.find(command);
    return found == actions_.end() ? nullptr : found->second;
}

QAction* Mode::addCommand(Command command, const QString& text, const QString& iconName,
                          const std::function<void()>& run) {
    auto* action = new QAction(text, this);
    action->setIconText(text);
    action->setData(iconName);
    connect(action, &QAction::triggered, this, run);
    return actions_[command] = action;
}

void Mode::scaleSidePanel(double scale) {
    for (QWidget* part : {side_->parentWidget(), side_->itemAt(0)->widget()})
        part->setFixedWidth(qRound(scale * sidePanelWidth()));
}

void Mode::arrange(QBoxLayout* stage, QBoxLayout* panel) {
    side_ = column({{makeSidePanel(panel), 1}}, 0);
    QFrame* side = boxed(side_, "panel");
    side->setFixedWidth(sidePanelWidth());
    setLayout(row({{boxed(stage, "", 14), 1}, side}, 0));
}

} // namespace lightsout
