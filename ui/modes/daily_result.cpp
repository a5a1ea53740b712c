#include "ui/modes/daily_result.h"

#include "core/formats/dates.h"
#include "ui/words/wording.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lightsout {

void copyDailyResult(const Progress& progress, Day day, Notices& notices) {
    const auto found = progress.daily.find(day);
    if (found == progress.daily.end())
        return;
    const Win& win = found->second;
    QStringList parts{Text::tr("%1, par %2").arg(pressesText(win.presses)).arg(win.par),
                      timeText(win.seconds), Text::tr("streak %1").arg(progress.streak(day))};
    if (const QString manner = mannerText(win); !manner.isEmpty())
        parts.insert(1, manner);
    const QString stars = QString(win.stars(), u'★') + QString(3 - win.stars(), u'☆');
    QGuiApplication::clipboard()->setText(
        Text::tr("Lights Out daily %1").arg(dateOf(day).toString(Qt::ISODate)) + ' ' + stars +
        '\n' + parts.join(" · "));
    notices.post({Text::tr("Result copied.")});
}

} // namespace lightsout
