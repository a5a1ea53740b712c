#include "ui/look/cards.h"

#include "ui/look/controls.h"
#include "ui/look/icons.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace lightsout {
namespace {

constexpr int detailRole = Qt::AccessibleDescriptionRole;
constexpr int starsRole = Qt::UserRole;
constexpr int flawlessRole = Qt::UserRole + 1;
constexpr int padding = 10;

class CardPainter : public QStyledItemDelegate {
public:
    CardPainter(const Look& look, Cards::Shape shape, Cards* cards)
        : QStyledItemDelegate(cards), look_(look), shape_(shape), cards_(cards) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return cards_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = look_.theme();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const QColor marked = cards_->hasFocus() ? theme.accent : theme.quietText;
        painter->setPen(QPen(selected ? marked : theme.line, selected ? 2.5 : 1));
        painter->setBrush(option.state.testFlag(QStyle::State_MouseOver) ? theme.control
                                                                         : theme.panel);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(3.5, 3.5, -3.5, -3.5), 10, 10);

        const bool wide = shape_ == Cards::Shape::Wide;
        const int side = cards_->thumbnailSide();
        QRect rest = option.rect.adjusted(padding, padding, -padding, -padding);
        const QPoint corner = wide ? QPoint(rest.left(), rest.center().y() - side / 2)
                                   : QPoint(rest.center().x() - side / 2, rest.top() + 2);
        painter->drawPixmap(corner, index.data(Qt::DecorationRole).value<QPixmap>());
        rest.adjust(wide ? side + padding : 0, wide ? 0 : side + 6, 0, 0);

        const Qt::Alignment align = wide ? Qt::AlignLeft : Qt::AlignHCenter;
        QFont font = option.font;
        font.setWeight(wide ? QFont::DemiBold : QFont::Normal);
        painter->setFont(font);
        painter->setPen(theme.text);
        painter->drawText(
            rest, align,
            QFontMetrics(font).elidedText(index.data().toString(), Qt::ElideRight, rest.width()));
        rest.setTop(rest.top() + lines(1.1));
        painter->setFont(option.font);
        painter->setPen(theme.quietText);
        if (const QVariant stars = index.data(starsRole); stars.isValid())
            drawStars(*painter, rest, stars.toInt(),
                      index.data(flawlessRole).toBool() ? theme.focus : theme.accent,
                      mixed(theme.quietText, theme.panel, 0.4));
        else
            painter->drawText(rest.adjusted(0, 0, 0, 6), static_cast<int>(align) | Qt::TextWordWrap,
                              index.data(detailRole).toString());
        painter->restore();
    }

private:
    const Look& look_;
    Cards::Shape shape_;
    Cards* cards_;
};

} // namespace

Cards::Cards(const Look& look, Shape shape) : shape_(shape) {
    setRole(this, "gallery");
    setItemDelegate(new CardPainter(look, shape, this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    connect(this, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { emit picked(row(item)); });
}

int Cards::thumbnailSide() const {
    return lines(shape_ == Shape::Wide ? 3.3 : 5.2);
}

void Cards::setCards(const std::vector<Card>& cards) {
    while (count() > std::ssize(cards))
        delete takeItem(count() - 1);
    for (int index = 0; index < std::ssize(cards); ++index) {
        QListWidgetItem* entry = index < count() ? item(index) : new QListWidgetItem(this);
        const Card& card = cards[index];
        entry->setText(card.title);
        entry->setToolTip(plainTip(card.title + ": " + card.detail));
        entry->setData(Qt::DecorationRole, card.thumbnail);
        entry->setData(detailRole, card.detail);
        entry->setData(flawlessRole, card.isFlawless);
        entry->setData(starsRole, card.stars ? QVariant(*card.stars) : QVariant());
    }
}

void Cards::resizeEvent(QResizeEvent* event) {
    const bool wide = shape_ == Shape::Wide;
    const int room = width() - verticalScrollBar()->sizeHint().width() - 8;
    const int columns = std::max(1, room / lines(wide ? 14.5 : 7.2));
    setGridSize(
        {room / columns, thumbnailSide() + 2 * padding + (wide ? lines(0.7) : lines(2.2) + 6)});
    QListWidget::resizeEvent(event);
}

void Cards::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (currentRow() >= 0 &&
        (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter))
        emit picked(currentRow());
    QListWidget::keyPressEvent(event);
}

} // namespace lightsout
