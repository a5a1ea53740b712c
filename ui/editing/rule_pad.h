#pragma once

#include "core/edit/rule_sketch.h"
#include "ui/board/board_view.h"
#include "ui/look/controls.h"

class QCheckBox;

namespace lightsout {

/// A small board on which to try the rules, and to click a pattern, holes or links into them.
class RulePad : public QWidget {
    Q_OBJECT

public:
    RulePad(const Look& look, RuleSketch& sketch);

    void refresh();

signals:
    void edited(const lightsout::RuleSpec& spec);

private:
    QPushButton* makeStepper(const QString& name, const QString& iconName, int direction);
    QString helpText() const;

    RuleSketch& sketch_;
    Segments* tools_;
    BoardView* view_;
    QLabel* help_;
    QPushButton* wider_;
    QCheckBox* pressable_;
    QWidget* linkControls_;
};

} // namespace lightsout
