#pragma once

#include "ui/look/look.h"

#include <QListWidget>

namespace lightsout {

/// A grid of cards, each with a thumbnail and plain text, that fills its width.
class Cards : public QListWidget {
    Q_OBJECT

public:
    enum class Shape { Wide, Tall };
    struct Card {
        QPixmap thumbnail;
        QString title;
        QString detail{};
        std::optional<int> stars{};
        bool isFlawless = false; // its stars shine in another colour
    };

    Cards(const Look& look, Shape shape);

    int thumbnailSide() const;
    void setCards(const std::vector<Card>& cards);

signals:
    /// By one click, Space or Enter.
    void picked(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Shape shape_;
};

} // namespace lightsout
