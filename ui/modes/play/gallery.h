#pragma once

#include "ui/look/cards.h"
#include "ui/look/controls.h"
#include "ui/modes/mode.h"
#include "ui/modes/play/game_list.h"

class QLineEdit;

namespace lightsout {

/// The games by name, one group at a time, or all that a search finds.
class Gallery : public QWidget {
    Q_OBJECT

public:
    explicit Gallery(const Context& context);

    /// Selects the game that matches this recipe, if any, without emitting `chosen`.
    void select(const Recipe& recipe);

signals:
    void chosen(const lightsout::Recipe& recipe);
    void doubleClicked();

private:
    int shelfOf(int game) const;
    /// Filters the games, and returns the first whose title begins with the search, or the first.
    std::optional<int> filter();

    std::vector<ListedGame> games_;
    Segments* shelves_;
    QLineEdit* search_;
    Cards* cards_;
    QLabel* nothingFound_ =
        makeLabel(tr("No game matches. Set your own rules on the right."), "quiet");
};

} // namespace lightsout
