#pragma once

#include "ui/services/background.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace lightsout {

/// Appears when background work takes a while, with its progress and a way to stop it.
class SearchBar : public QWidget {
    Q_OBJECT

public:
    explicit SearchBar(Background& background);
    /// Call whenever work may have begun or ended.
    void refresh();

private:
    Background& background_;
    QLabel* text_;
    QProgressBar* bar_;
    QTimer delay_;
};

} // namespace lightsout
