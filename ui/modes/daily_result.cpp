#include "ui/modes/daily_result.h"

#include "core/formats/dates.h"
#include "ui/words/game_words.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lightsout {

namespace {

QString weekSquares(const Progress& progress, Daily last) {
    QString squares;
    for (Day day = mondayOf(last.day); day <= last.day; day += std::chrono::days(1)) {
        const Win* win = Daily{day, last.isLogic}.resultIn(progress);
        squares += !win ? "⬛" : win->stars() == 3 ? "🟨" : "🟧";
    }
    return squares;
}

} // namespace

QString starsText(const Win& win) {
    return QString(win.stars(), u'★') + QString(3 - win.stars(), u'☆');
}

QString pressesOfWinText(Daily daily, const Win& win) {
    return daily.isLogic ? pressesText(win.presses)
                         : Text::tr("%1, par %2").arg(pressesText(win.presses)).arg(win.par);
}

void copyDailyResult(const Progress& progress, Daily daily, Notices& notices) {
    const Win* win = daily.resultIn(progress);
    if (!win)
        return;
    const QStringList parts{daily.theme() ? themeTitle(*daily.theme())
                                          : pressesOfWinText(daily, *win),
                            timeText(win->seconds),
                            win->late ? Text::tr("played after its day")
                                      : Text::tr("streak %1").arg(progress.streak(daily.day))};
    const QString title =
        daily.isLogic ? Text::tr("Lights Out daily logic %1") : Text::tr("Lights Out daily %1");
    QGuiApplication::clipboard()->setText(title.arg(dateOf(daily.day).toString(Qt::ISODate)) + ' ' +
                                          starsText(*win) + '\n' + parts.join(" · ") + '\n' +
                                          weekSquares(progress, daily));
    notices.post({Text::tr("Result copied.")});
}

} // namespace lightsout
