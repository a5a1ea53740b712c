#pragma once

#include "ui/look/controls.h"
#include "ui/modes/design/design_controller.h"

#include <QCheckBox>

class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace lightsout {

/// The folds of Design's panel: how the puzzle starts, its words, and its pack.
class DraftDetails : public QWidget {
    Q_OBJECT

public:
    explicit DraftDetails(DesignController& design);
    void refresh();

private:
    QWidget* makeStart();
    QWidget* makeWords();
    QWidget* makePack();
    void setWords(std::string Caption::* field, const QString& text, Draft::Merge merge);

    DesignController& design_;
    QLineEdit* title_;
    QLineEdit* author_;
    QPlainTextEdit* message_;
    QLineEdit* packTitle_;
    QListWidget* puzzles_;
    QCheckBox* anyColor_ = new QCheckBox(tr("Any one colour wins"));
    QPushButton* add_ = makeIconButton(tr("Add a puzzle"), "plus");
    QPushButton* remove_ = makeIconButton(tr("Remove this puzzle"), "trash");
};

} // namespace lightsout
