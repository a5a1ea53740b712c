#include "ui/shell/notice_bar.h"

#include <QAccessible>

namespace lightsout {

NoticeBar::NoticeBar(Notices& notices, QWidget* window, const QWidget* lastTab,
                     const QWidget* menus)
    : QFrame(window), notices_(notices), lastTab_(lastTab), menus_(menus) {
    QPushButton* close =
        onClick(makeIconButton(tr("Dismiss (Esc)"), "close"), [this] { notices_.dismiss(); });
    close->setShortcut(Qt::Key_Escape);
    setLayout(row({{text_, 1}, action_, close}, 8));
    layout()->setContentsMargins(12, 3, 4, 3);
    onClick(action_, [this] {
        const std::function<void()> run = notices_.current()->action;
        notices_.dismiss();
        run();
    });
    timeout_.setSingleShot(true);
    connect(&timeout_, &QTimer::timeout, &notices, &Notices::dismiss);
    connect(&notices, &Notices::changed, this, &NoticeBar::refresh);
    refresh();
}

void NoticeBar::place() {
    const int left = lastTab_->geometry().right() + 8;
    const int gap = menus_->x() - 4 - left;
    const bool fits =
        gap > lines(10) && heightForWidth(gap) <= menus_->parentWidget()->height() + 4;
    const int right = fits ? left + gap : parentWidget()->width() - 4;
    const int width =
        std::clamp(right - left, fits ? 0 : std::min(lines(20), right - 4), lines(36));
    setGeometry(right - width, 2, width, heightForWidth(width));
    raise();
}

void NoticeBar::refresh() {
    const Notice* notice = notices_.current();
    timeout_.stop();
    setVisible(notice != nullptr);
    if (!notice)
        return;
    const bool stays = notice->isWarning || notice->isRefusal;
    setRole(this, stays ? "alarm" : "banner");
    text_->setText(notice->text);
    action_->setText(notice->actionText);
    action_->setVisible(static_cast<bool>(notice->action));
    if (!stays)
        timeout_.start(
            std::max(notice->action ? 8'000 : 3'500, 90 * static_cast<int>(notice->text.size())));
    place();
    QAccessibleEvent alert(text_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace lightsout
