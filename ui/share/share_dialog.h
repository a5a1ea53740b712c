#pragma once

#include "ui/export/exports.h"
#include "ui/look/controls.h"
#include "ui/look/look.h"
#include "ui/look/work_progress.h"
#include "ui/share/share_preview.h"
#include "ui/storage/settings.h"
#include "ui/tasks/inquiry.h"
#include "ui/words/notices.h"

#include <QCheckBox>
#include <QDialog>

namespace lightsout {

/// Every way to give a puzzle or its pack away, with a preview and who can open it.
class ShareDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(lightsout::ShareDialog)

public:
    ShareDialog(const Look& look, Settings& settings, Notices& notices, Pack pack, int index,
                QWidget* parent);

private:
    enum class Way { WebPage, File, Code, Paper, Image };

    QLayout* makeWay(Way way, const QString& name, const QString& iconName, const QString& who);
    Way way() const { return static_cast<Way>(ways_.checkedId()); }
    bool takesPacks() const { return exported() ? exported()->holdsPacks : way() == Way::File; }
    const std::shared_ptr<const Pack>& chosen() const;
    /// The chosen pack, without solutions while they are still being looked for.
    SolvedPack chosenSoFar() const;
    /// The chosen kind of export. Null for a puzzle file or a share code.
    const Export* exported() const;
    ExportOptions options() const;
    QImage preview() const;
    void refresh();
    bool give();
    bool tellIfFailed(bool isSaved);

    const Look& look_;
    Notices& notices_;
    std::shared_ptr<const Pack> one_;
    std::shared_ptr<const Pack> all_;
    Inquiry<std::shared_ptr<const Pack>, SolvedPack> solving_;
    QButtonGroup ways_;
    Segments* scope_;
    Segments* subject_ = new Segments({tr("Board"), tr("Goal"), tr("Solution")});
    Segments* format_ = new Segments({tr("PNG"), tr("SVG")});
    Segments* paper_ = new Segments({tr("A4"), tr("Letter")});
    QSpinBox* perPage_;
    QWidget* perPageRow_;
    QCheckBox* hasKey_ = new QCheckBox(tr("With the key"));
    SharePreview* preview_ = new SharePreview;
    QLabel* warning_ = makeLabel({}, "bad");
    WorkProgress* progress_ = new WorkProgress(solving_, WorkProgress::Stopped::TryAgain);
    QPushButton* give_ = makeButton({}, {}, "primary");
};

} // namespace lightsout
