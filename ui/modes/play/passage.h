#pragma once

#include "ui/look/controls.h"

#include <QScrollArea>

namespace lightsout {

/// A giver's own words, set large. It takes the height that they need, up to a share of the window,
/// and then scrolls.
class Passage : public QScrollArea {
    Q_OBJECT

public:
    explicit Passage(double shareOfWindow);

    /// It hides itself when there is nothing to say.
    void setText(const QString& text);
    QSize sizeHint() const override;
    /// It gives way to what stands above and below it, since it can scroll.
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    double shareOfWindow_;
    QLabel* label_ = makeLabel();
};

} // namespace lightsout
