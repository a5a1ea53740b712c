#include "ui/modes/solve/screen_marks.h"

#include "core/copy/board_eye.h"
#include "ui/look/controls.h"
#include "ui/paint/brushwork.h"

#include <QPainter>
#include <QStyle>

namespace lightsout {
namespace {

void makeOverlay(QWidget* mark, const QString& title) {
    mark->setWindowFlags(Qt::Tool | Qt::FramelessWindowHint | Qt::WindowStaysOnTopHint |
                         Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus |
                         Qt::X11BypassWindowManagerHint | Qt::NoDropShadowWindowHint);
    mark->setAttribute(Qt::WA_ShowWithoutActivating);
    mark->setAttribute(Qt::WA_QuitOnClose, false);
    mark->setWindowTitle(title);
}

} // namespace

ScreenRing::ScreenRing() {
    makeOverlay(this, tr("Next press"));
}

void ScreenRing::showAt(QPointF centre, double pitch) {
    const int radius = qRound((BoardEye::ringRadius + BoardEye::ringWidth / 2) * pitch);
    const QRect place(centre.toPoint() - QPoint(radius, radius), QSize(2 * radius, 2 * radius));
    if (isVisible() && place == geometry())
        return;
    thickness_ = std::max(3, qRound(BoardEye::ringWidth * pitch));
    setGeometry(place);
    const QRect hole = rect().adjusted(thickness_, thickness_, -thickness_, -thickness_);
    setMask(QRegion(rect(), QRegion::Ellipse) - QRegion(hole, QRegion::Ellipse));
    show();
    raise();
}

void ScreenRing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(art::shade));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(art::hintBlue), std::max(2.0, 0.62 * thickness_)));
    painter.drawEllipse(art::inset(rect(), thickness_ / 2.0));
}

ScreenBanner::ScreenBanner() {
    makeOverlay(this, tr("Watching"));
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setStyleSheet(QString("background: %1; color: white; border: 2px solid %2; padding: 4px 8px")
                      .arg(QColor(art::shade).name(), QColor(art::hintBlue).name()));
}

void ScreenBanner::showClearOf(const QRect& board, const QRect& screen, const QString& words) {
    setText(words);
    const auto placeAt = [&](Qt::Alignment edge, int room) {
        const int width = std::max(minimumSizeHint().width(), std::min(lines(22), room));
        return QStyle::alignedRect(Qt::LeftToRight, edge, {width, heightForWidth(width)}, screen);
    };
    const std::array places{
        placeAt(board.isEmpty() ? Qt::AlignBottom | Qt::AlignRight
                                : Qt::AlignTop | Qt::AlignHCenter,
                screen.width()),
        placeAt(Qt::AlignBottom | Qt::AlignRight, screen.width()),
        placeAt(Qt::AlignBottom | Qt::AlignRight, screen.right() - board.right()),
        placeAt(Qt::AlignBottom | Qt::AlignLeft, board.left() - screen.left())};
    const auto* const place = std::ranges::find_if(
        places, [&](const QRect& option) { return !option.intersects(board); });
    if (place != places.end())
        setGeometry(*place);
    setVisible(place != places.end()); // on a board that fills the screen, the ring must do
}

} // namespace lightsout
