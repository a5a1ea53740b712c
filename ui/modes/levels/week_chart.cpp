#include "ui/modes/levels/week_chart.h"

#include "core/formats/dates.h"
#include "ui/look/controls.h"

#include <QPainter>

namespace lightsout {
namespace {

constexpr int weeksShown = 10;

} // namespace

WeekChart::WeekChart(const Look& look) : look_(look) {
    setAccessibleName(tr("Wins by week"));
    setMinimumHeight(lines(7));
}

void WeekChart::showProgress(const Progress& progress, Day today) {
    weeks_ = progress.weeksUpTo(today, weeksShown);
    lastMonday_ = mondayOf(today);
    QStringList told;
    for (int week = 0; week < weeksShown; ++week)
        if (const Tally& tally = weeks_[week]; tally.wins > 0)
            told << tr("Week of %1: %2 won, %3 without help")
                        .arg(dateText(week))
                        .arg(tally.wins)
                        .arg(tally.wins - tally.helped);
    setAccessibleDescription(told.join('\n'));
    setToolTip(accessibleDescription());
    update();
}

QString WeekChart::dateText(int week) const {
    return QLocale().toString(dateOf(lastMonday_).addDays(7LL * (week + 1 - weeksShown)),
                              tr("d MMM"));
}

void WeekChart::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = look_.theme();
    const double pitch = 1.0 * width() / weeksShown;
    const double text = lines(1.2);
    const double floor = height() - text;
    const double perWin =
        (floor - text) / std::max(1, std::ranges::max(weeks_, {}, &Tally::wins).wins);
    QPainter painter(this);
    painter.fillRect(QRectF(0, floor, width(), 1), theme.line);
    for (int week = 0; week < weeksShown; ++week) {
        const Tally& tally = weeks_[week];
        const auto bar = [&](int wins) {
            return QRectF((week + 0.2) * pitch, floor - wins * perWin, 0.6 * pitch, wins * perWin);
        };
        painter.fillRect(bar(tally.wins), mixed(theme.window, theme.quietText, 0.5));
        painter.fillRect(bar(tally.wins - tally.helped), theme.accent);
        painter.setPen(theme.text);
        if (tally.wins > 0)
            painter.drawText(QRectF(week * pitch, bar(tally.wins).top() - text, pitch, text),
                             Qt::AlignCenter, QString::number(tally.wins));
        painter.setPen(theme.quietText);
        if (week % 2 == 1)
            painter.drawText(QRectF(week * pitch, floor, pitch, text),
                             Qt::AlignCenter | Qt::TextDontClip, dateText(week));
    }
}

} // namespace lightsout
