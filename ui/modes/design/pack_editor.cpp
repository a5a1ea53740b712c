#include "ui/modes/design/pack_editor.h"

#include "core/board/limits.h"
#include "ui/modes/design/series_dialog.h"
#include "ui/modes/design/text_fields.h"

#include <QLineEdit>
#include <QListView>
#include <QScopedValueRollback>

namespace lightsout {

PackEditor::PackEditor(Context& context, DesignController& design)
    : context_(context), design_(design), title_(makeTitleField(tr("Name of the pack"))),
      view_(new QListView) {
    view_->setModel(&list_);
    view_->setAccessibleName(tr("Puzzles in the pack"));
    view_->setFixedHeight(lines(10.5));
    view_->setUniformItemSizes(true);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (!isRefreshing_ && index.isValid())
                    design_.turnTo(index.row());
            });
    connect(title_, &QLineEdit::textEdited, this, [this](const QString& text) {
        design_.change([&](Draft& draft) { draft.rename(text.toStdString()); });
    });
    onClick(add_, [this] {
        design_.setLayer(DesignController::Layer::Target);
        design_.change([](Draft& draft) {
            draft.add({.rules = draft.puzzle().rules,
                       .caption = {.author = draft.puzzle().caption.author}});
        });
    });
    onClick(remove_, [this] { design_.change(&Draft::remove); });
    const auto mover = [this](const QString& name, const QString& iconName, int step) {
        return onClick(makeIconButton(name, iconName), [this, step] {
            design_.change([=](Draft& draft) { draft.move(draft.index() + step); });
        });
    };
    setLayout(
        column({title_, view_,
                row({add_, remove_, nullptr, mover(tr("Move up"), "up", -1),
                     mover(tr("Move down"), "down", 1)}),
                onClick(makeButton(tr("Add puzzles…")), [this] { addSeries(); }), progress_}));
}

void PackEditor::refresh() {
    if (!isVisible())
        return;
    const Draft& draft = design_.draft();
    const QScopedValueRollback quiet(isRefreshing_, true);
    showText(title_, draft.title());
    list_.setPack(draft.shared());
    list_.review();
    progress_->refresh();
    view_->setCurrentIndex(list_.index(draft.index()));
    add_->setEnabled(draft.count() < limits::puzzlesInPack);
    remove_->setEnabled(draft.count() > 1);
}

void PackEditor::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void PackEditor::addSeries() {
    SeriesDialog dialog(design_.puzzle(), this);
    if (dialog.exec() == QDialog::Accepted)
        design_.addSeries(dialog.series());
}

} // namespace lightsout
