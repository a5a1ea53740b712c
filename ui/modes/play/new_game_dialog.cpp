#include "ui/modes/play/new_game_dialog.h"

#include "core/coach/logic.h"
#include "ui/modes/play/game_list.h"
#include "ui/words/wording.h"

namespace lightsout {

NewGameDialog::NewGameDialog(const Look& look, Recipe recipe, QWidget* parent)
    : QDialog(parent), recipe_(std::move(recipe)), gallery_(new Cards(look, Cards::Shape::Wide)),
      goal_(makeComboBox(tr("Goal"), {tr("All off"), tr("All on"), tr("Reveal a picture"),
                                      tr("Match a pattern")})),
      difficulty_(makeComboBox(tr("Difficulty"), difficultyTexts())),
      editor_(new RulesEditor(look, false)) {
    setWindowTitle(tr("New Game"));
    gallery_->setAccessibleName(tr("Games"));
    std::vector<Cards::Card> cards;
    for (int index = 0; index < listedGameCount(); ++index) {
        const ListedGame game = listedGame(index);
        cards.push_back({thumbnail(sampleScene(game.recipe), look.theme(),
                                   gallery_->thumbnailSide(), devicePixelRatio()),
                         game.title, game.description});
    }
    gallery_->setCards(cards);
    logic_->setToolTip(tr("Lock a few tiles, so that reasoning alone solves the board. For two "
                          "colours, up to 15×15."));

    QPushButton* play = onClick(makeButton(tr("Play"), "run", "primary"), [this] { accept(); });
    QLayout* buttons =
        row({nullptr, onClick(makeButton(tr("Cancel")), [this] { reject(); }), play});
    setLayout(row(
        {{boxed(column({{gallery_, 1}, buttons}), "", 10), 1},
         makeSidePanel(column({labelled(tr("Goal"), goal_), labelled(tr("Difficulty"), difficulty_),
                               logic_, editor_, nullptr}))},
        0));
    play->setDefault(true);
    resize(parent->window()->size().boundedTo({lines(54), lines(36)}));
    refresh();

    // Not the current row, which the list sets by itself when it gets the focus.
    connect(gallery_, &Cards::itemSelectionChanged, this, [this] {
        if (const QListWidgetItem* chosen = gallery_->selectedItems().value(0))
            chooseGame(gallery_->row(chosen));
    });
    connect(gallery_, &Cards::itemDoubleClicked, this, &QDialog::accept);
    connect(editor_, &RulesEditor::validityChanged, play, &QWidget::setEnabled);
    connect(difficulty_, &QComboBox::activated, this, [this](int index) {
        recipe_.difficulty = static_cast<Difficulty>(index);
        recipe_.blankStart = false; // a blank start has only one difficulty
    });
    connect(logic_, &QCheckBox::clicked, this, [this](bool on) {
        recipe_.logic = on;
        refresh();
    });
    connect(goal_, &QComboBox::activated, this, [this](int index) {
        recipe_ = {.rules = recipe_.rules,
                   .goal = static_cast<Goal>(index),
                   .difficulty = recipe_.difficulty,
                   .logic = recipe_.logic};
        refresh();
    });
    connect(editor_, &RulesEditor::edited, this, [this](const Rules& rules) {
        recipe_ = {.rules = rules,
                   .goal = recipe_.goal,
                   .picture = recipe_.picture,
                   .difficulty = recipe_.difficulty,
                   .logic = recipe_.logic && allowsLogic(rules)};
        refresh();
    });
}

void NewGameDialog::chooseGame(int index) {
    const Difficulty difficulty = recipe_.difficulty;
    recipe_ = listedGame(index).recipe;
    recipe_.difficulty = difficulty;
    refresh();
}

void NewGameDialog::refresh() {
    goal_->setCurrentIndex(static_cast<int>(recipe_.goal));
    difficulty_->setCurrentIndex(static_cast<int>(recipe_.difficulty));
    editor_->setRules(recipe_.rules);
    logic_->setChecked(recipe_.logic);
    logic_->setEnabled(allowsLogic(recipe_.rules));
    const QSignalBlocker quiet(gallery_);
    gallery_->clearSelection();
    for (int index = 0; index < listedGameCount(); ++index)
        if (const Recipe listed = listedGame(index).recipe; listed.rules == recipe_.rules &&
                                                            listed.goal == recipe_.goal &&
                                                            listed.logic == recipe_.logic)
            gallery_->setCurrentRow(index, QItemSelectionModel::ClearAndSelect);
}

} // namespace lightsout
