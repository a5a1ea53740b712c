#include "ui/modes/play/new_game_dialog.h"

#include "ui/intake/images.h"
#include "ui/words/wording.h"

namespace lightsout {

Scene sampleScene(const Preset& preset) {
    Scene scene{*Rules::make(preset.spec)};
    const Size size = scene.rules.grid();
    if (preset.goal == Goal::Reveal) {
        scene.picture = imageOf({std::string(preset.picture)}, 160);
        scene.board = scene.rules.allOn();
        for (const int tile : {0, 1, size.width, size.area() - 1})
            scene.board.set(tile, 0);
    } else if (preset.goal == Goal::Match && !preset.target) {
        scene.board = *Board::fromRows("01010/11111/11111/01110/00100");
    } else if (preset.spec.shape) {
        scene.board = scene.rules.allOn();
    } else {
        const int middle = size.tileAt((size.width - 1) / 2, (size.height - 1) / 2);
        scene.rules.press(scene.board,
                          scene.rules.wrap().any() || scene.rules.hasLinks() ? 0 : middle, -1);
        if (scene.rules.colors() > 2)
            scene.rules.press(scene.board, middle + 1 + (size.height > 1 ? size.width : 0), -1);
    }
    return scene;
}

NewGameDialog::NewGameDialog(const Look& look, Recipe recipe, QWidget* parent)
    : QDialog(parent), recipe_(std::move(recipe)), gallery_(new Cards(look, Cards::Shape::Wide)),
      goal_(makeComboBox(tr("Goal"), {tr("All off"), tr("All on"), tr("Reveal a picture"),
                                      tr("Match a pattern")})),
      difficulty_(makeComboBox(tr("Difficulty"), difficultyTexts())),
      editor_(new RulesEditor(look, false)) {
    setWindowTitle(tr("New Game"));
    gallery_->setAccessibleName(tr("Games"));
    std::vector<Cards::Card> cards;
    for (const Preset& preset : presets())
        cards.push_back({thumbnail(sampleScene(preset), look.theme(), gallery_->thumbnailSide(),
                                   devicePixelRatio()),
                         presetTitle(preset.name), presetDescription(preset.name)});
    gallery_->setCards(cards);

    QPushButton* play = onClick(makeButton(tr("Play"), "run", "primary"), [this] { accept(); });
    QLayout* buttons =
        row({nullptr, onClick(makeButton(tr("Cancel")), [this] { reject(); }), play});
    setLayout(
        row({{boxed(column({{gallery_, 1}, buttons}), "", 10), 1},
             makeSidePanel(column({labelled(tr("Goal"), goal_),
                                   labelled(tr("Difficulty"), difficulty_), editor_, nullptr}))},
            0));
    play->setDefault(true);
    resize(parent->window()->size().boundedTo({lines(54), lines(36)}));
    refresh();

    // Not the current row, which the list sets by itself when it gets the focus.
    connect(gallery_, &Cards::itemSelectionChanged, this, [this] {
        if (const QListWidgetItem* chosen = gallery_->selectedItems().value(0))
            choosePreset(gallery_->row(chosen));
    });
    connect(gallery_, &Cards::itemDoubleClicked, this, &QDialog::accept);
    connect(editor_, &RulesEditor::validityChanged, play, &QWidget::setEnabled);
    connect(difficulty_, &QComboBox::activated, this, [this](int index) {
        recipe_.difficulty = static_cast<Difficulty>(index);
        recipe_.blankStart = false; // a blank start has only one difficulty
    });
    connect(goal_, &QComboBox::activated, this, [this](int index) {
        recipe_ = {.rules = recipe_.rules,
                   .goal = static_cast<Goal>(index),
                   .difficulty = recipe_.difficulty};
        refresh();
    });
    connect(editor_, &RulesEditor::edited, this, [this](const Rules& rules) {
        recipe_ = {.rules = rules,
                   .goal = recipe_.goal,
                   .picture = recipe_.picture,
                   .difficulty = recipe_.difficulty};
        refresh();
    });
}

void NewGameDialog::choosePreset(int index) {
    const Difficulty difficulty = recipe_.difficulty;
    recipe_ = Recipe::of(presets().at(index));
    recipe_.difficulty = difficulty;
    refresh();
}

void NewGameDialog::refresh() {
    goal_->setCurrentIndex(static_cast<int>(recipe_.goal));
    difficulty_->setCurrentIndex(static_cast<int>(recipe_.difficulty));
    editor_->setRules(recipe_.rules);
    const QSignalBlocker quiet(gallery_);
    const auto preset = std::ranges::find(presets(), recipe_.presetName(), &Preset::name);
    if (preset == presets().end())
        gallery_->clearSelection();
    else
        gallery_->setCurrentRow(static_cast<int>(preset - presets().begin()),
                                QItemSelectionModel::ClearAndSelect);
}

} // namespace lightsout
