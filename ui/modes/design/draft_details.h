#pragma once

#include "ui/look/controls.h"
#include "ui/modes/design/design_controller.h"
#include "ui/modes/design/pack_editor.h"

#include <QCheckBox>

class QLineEdit;

class QPlainTextEdit;

namespace lightsout {

/// The folds of Design's panel: how the puzzle starts, its words, and its pack.
class DraftDetails : public QWidget {
    Q_OBJECT

public:
    DraftDetails(Context& context, DesignController& design);
    void refresh();

private:
    QWidget* makeStart();
    QWidget* makeWords();

    void setWords(std::string Caption::* field, const QString& text, Draft::Merge merge);

    Notices& notices_;
    DesignController& design_;
    QLineEdit* title_;
    QLineEdit* author_;
    QPlainTextEdit* story_;
    QPlainTextEdit* message_;
    PackEditor* pack_;
    Fold* packFold_ = new Fold(tr("Pack"), pack_);
    bool wasPack_ = false;
    QCheckBox* anyColor_ = new QCheckBox(tr("Any one colour wins"));
};

} // namespace lightsout
