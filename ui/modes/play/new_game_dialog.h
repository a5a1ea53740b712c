#pragma once

#include "core/game/recipe.h"
#include "ui/editing/rules_editor.h"
#include "ui/look/cards.h"

#include <QDialog>

namespace lightsout {

/// A board that shows at a glance what a preset is like.
Scene sampleScene(const Preset& preset);

/// The gallery of presets, beside the rules and goal of the chosen one.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    NewGameDialog(const Look& look, Recipe recipe, QWidget* parent);

    const Recipe& recipe() const { return recipe_; }

private:
    void choosePreset(int index);
    void refresh();

    Recipe recipe_;
    Cards* gallery_;
    QComboBox* goal_;
    QComboBox* difficulty_;
    RulesEditor* editor_;
};

} // namespace lightsout
