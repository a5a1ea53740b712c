#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace lightsout {

class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);
    void showPage(const QString& name);

private:
    QListWidget* contents_;
    QTextBrowser* page_;
};

} // namespace lightsout
