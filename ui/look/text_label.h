#pragma once

#include <QLabel>

class QTextDocument;

namespace lightsout {

/// A plain-text label that never clips: it breaks long words, or without word wrap shrinks.
class TextLabel : public QLabel {
public:
    TextLabel();
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool overflows(int room) const;
    void layOut(QTextDocument& document, int room) const;
};

} // namespace lightsout
