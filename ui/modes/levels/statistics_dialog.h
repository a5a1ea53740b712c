#pragma once

#include "ui/storage/progress_book.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace lightsout {

class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    StatisticsDialog(ProgressBook& book, QWidget* parent);

private:
    void refresh();
    void askToReset();

    ProgressBook& book_;
    QTreeWidget* table_;
    QLabel* summary_;
};

} // namespace lightsout
