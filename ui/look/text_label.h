#pragma once

#include <QLabel>

class QTextDocument;

namespace lightsout {

/// Plain text that is never cut off. With word wrap, a word that is too long for a line is broken;
/// without, the text shrinks to fit.
class TextLabel : public QLabel {
public:
    TextLabel();
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Whether QLabel would cut the text off, given this much room for it.
    bool overflows(int room) const;
    void layOut(QTextDocument& document, int room) const;
};

} // namespace lightsout
