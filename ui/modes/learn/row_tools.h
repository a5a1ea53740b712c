#pragma once

#include "core/algebra/echelon.h"
#include "ui/look/controls.h"

namespace lightsout {

class RowTools : public QWidget {
    Q_OBJECT

public:
    RowTools();

    void setMatrix(int rows, int colors);

signals:
    void chosen(const lightsout::RowOperation& operation);

private:
    QSpinBox* source_ = makeSpinBox(tr("First row"), 1, 1);
    QSpinBox* target_ = makeSpinBox(tr("Second row"), 1, 1);
    QSpinBox* factor_ = makeSpinBox(tr("Factor"), 2, 2);
    QWidget* scaling_;
};

} // namespace lightsout
