#pragma once

#include "ui/board/board_view.h"
#include "ui/look/controls.h"

class QCheckBox;

namespace lightsout {

/// A small board on which to try the rules, and to click a pattern, holes or links into them.
class RulePad : public QWidget {
    Q_OBJECT

public:
    explicit RulePad(const Look& look);

    enum Tab { TryTab, PatternTab, HolesTab, LinksTab };
    void setSpec(const RuleSpec& spec);
    void showTab(Tab tab);

signals:
    void edited(const lightsout::RuleSpec& spec);

private:
    void pick(int tile, bool secondary);
    void stepPressed(int direction);
    void refresh();
    Scene linksScene() const;

    RuleSpec spec_;
    int stencilSide_ = 5;
    int pressed_ = 0; // whose links are shown
    Segments* tabs_;
    BoardView* view_;
    QLabel* help_;
    QPushButton* wider_;
    QCheckBox* pressable_;
    QWidget* linkControls_;
};

} // namespace lightsout
