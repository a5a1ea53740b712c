#include "ui/modes/play/win_banner.h"

#include "ui/look/icons.h"
#include "ui/modes/play/coach_words.h"
#include "ui/modes/play/play_words.h"
#include "ui/words/wording.h"

#include <QPainter>

namespace lightsout {

WinBanner::WinBanner(const Context& context) : context_(context) {
    setLayout(
        row({stars_, {column({nullptr, heading_, detail_, nullptr}, 0), 1}, copy_, next_}, 12));
    layout()->setContentsMargins(12, 4, 10, 4);
}

QString WinBanner::asText() const {
    QStringList parts{heading_->text()};
    if (!stars_->isHidden())
        parts << stars_->accessibleName();
    if (!detail_->isHidden())
        parts << detail_->text();
    return parts.join(". ");
}

void WinBanner::showWin(const PlayController& play) {
    const Win win = play.result();
    const bool isGift = play.round().isGift();
    setRole(this, isGift ? "" : "banner");
    setRole(heading_, isGift ? "quiet" : "heading");
    heading_->setText(win.presses == 0 ? tr("Solved already")
                                       : Text::tr("Solved in %n presses", nullptr, win.presses));
    say(detail_, detailOf(play));
    // The crux takes a few lines, and they need all the room.
    const bool showsCrux = play.guided().showsCrux();
    heading_->setHidden(showsCrux);
    setRole(detail_, showsCrux ? "" : "quiet");
    copy_->setVisible(play.source().kind == Source::Kind::Daily && !showsCrux);
    stars_->setVisible(play.round().earnsStars() && win.presses > 0 && !showsCrux);
    showStars(win.stars());
}

QString WinBanner::detailOf(const PlayController& play) const {
    const Win win = play.result();
    const std::optional<Solution>& par = play.guided().par();
    if (play.guided().showsCrux())
        return cruxText(*play.guided().crux(), play.game().puzzle());
    if (play.round().showsOverlay())
        return tr("The white dots win in %n presses.", nullptr, win.par) +
               (play.game().rules().isOrdered() ? QString()
                                                : ' ' + tr("The fingerprints are your presses."));
    QStringList sentences;
    if (const int cancelled = play.game().pressCount() - win.presses; cancelled > 0)
        sentences << tr("%n more clicks cancelled each other out, and do not count.", nullptr,
                        cancelled);
    if (play.round().isGift() || win.presses == 0)
        return sentences.join(' ');
    if (play.game().wasWatched())
        sentences << tr("It played itself.");
    else if (play.guided().hasShorterWay())
        sentences << Text::tr("It can be done in %n presses.", nullptr, win.par);
    else if (play.guided().crux())
        sentences << tr("That is the only solution.");
    else if (par && par->shortest)
        sentences << tr("There is no shorter way.");
    if (win.stars() > 0)
        sentences << milestoneText(play, context_.book.progress());
    return sentences.join(' ').trimmed();
}

void WinBanner::showStars(int count) {
    const Theme& theme = context_.look.theme();
    const QSize size(lines(4.4), lines(1.5));
    QPixmap stars(size * devicePixelRatio());
    stars.setDevicePixelRatio(devicePixelRatio());
    stars.fill(Qt::transparent);
    QPainter painter(&stars);
    drawStars(painter, QRect({}, size), count, false, theme.accent, theme.quietText);
    painter.end();
    stars_->setPixmap(stars);
    stars_->setAccessibleName(tr("%1 of 3 stars").arg(count));
}

} // namespace lightsout
