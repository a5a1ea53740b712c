#pragma once

#include "core/play/progress.h"
#include "ui/look/look.h"

#include <QWidget>

namespace lightsout {

class WeekChart : public QWidget {
    Q_OBJECT

public:
    explicit WeekChart(const Look& look);

    void showProgress(const Progress& progress, Day today);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString dateText(int week) const;

    const Look& look_;
    std::vector<Tally> weeks_;
    Day lastMonday_{};
};

} // namespace lightsout
