#pragma once

#include "ui/look/controls.h"
#include "ui/look/work_progress.h"
#include "ui/modes/design/design_controller.h"
#include "ui/modes/design/pack_list.h"

class QLineEdit;
class QListView;

namespace lightsout {

class PackEditor : public QWidget {
    Q_OBJECT

public:
    PackEditor(Context& context, DesignController& design);

    void refresh();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addSeries();

    Context& context_;
    DesignController& design_;
    QLineEdit* title_;
    QListView* view_;
    PackList list_{context_.look, this};
    bool isRefreshing_ = false;
    WorkProgress* progress_ = new WorkProgress(design_.dealer());
    QPushButton* add_ = makeIconButton(tr("Add a puzzle"), "plus");
    QPushButton* remove_ = makeIconButton(tr("Remove this puzzle"), "trash");
};

} // namespace lightsout
