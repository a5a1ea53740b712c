#pragma once

#include "core/play/progress.h"
#include "ui/look/controls.h"
#include "ui/look/look.h"

namespace lightsout {

class WinBanner : public QFrame {
    Q_OBJECT

public:
    explicit WinBanner(const Look& look);

    /// Shows a win with its stars. `milestone` is what else the win brought about, if anything.
    void setWin(const Win& win, bool parIsProven, bool showsTime, const QString& milestone);
    /// Shows a win without stars, for a gift whose picture and message matter more.
    void setQuietWin(const Win& win);
    /// All that the banner shows, as text for a screen reader.
    QString asText() const;
    QPushButton* copyButton() const { return copy_; }
    QPushButton* nextButton() const { return next_; }

private:
    static QString solvedText(const Win& win);

    const Look& look_;
    QLabel* stars_;
    QLabel* heading_;
    QLabel* detail_;
    QPushButton* copy_ = makeButton(tr("Copy result"), "copy");
    QPushButton* next_;
};

} // namespace lightsout
