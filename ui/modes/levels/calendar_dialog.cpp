#include "ui/modes/levels/calendar_dialog.h"

#include "core/formats/dates.h"
#include "ui/look/icons.h"
#include "ui/modes/daily_result.h"
#include "ui/words/game_words.h"
#include "ui/words/wording.h"

#include <QCalendarWidget>
#include <QPainter>
#include <QTextCharFormat>
#include <QToolButton>

namespace lightsout {

/// Each day has a lamp for each of its puzzles: lit by a win, and only a ring if that came late.
class CalendarDialog::Month : public QCalendarWidget {
public:
    explicit Month(const Context& context) : context_(context) {
        setMaximumDate(dateOf(context_.days.today()));
        setFirstDayOfWeek(Qt::Monday); // where the puzzles are gentlest
        setVerticalHeaderFormat(NoVerticalHeader);
        for (const Qt::DayOfWeek day : {Qt::Saturday, Qt::Sunday})
            setWeekdayTextFormat(day, {});
        for (const auto& [name, picture] :
             {std::pair{"qt_calendar_prevmonth", "left"}, {"qt_calendar_nextmonth", "right"}})
            if (auto* button = findChild<QToolButton*>(name))
                button->setIcon(icon(picture));
    }

protected:
    void paintCell(QPainter* painter, const QRect& rect, QDate date) const override {
        const Theme& theme = context_.look.theme();
        const bool isOpen = date <= maximumDate();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->fillRect(rect, theme.panel);
        if (date == selectedDate()) {
            painter->setPen(QPen(theme.focus, 2));
            painter->drawRoundedRect(QRectF(rect).adjusted(2, 2, -2, -2), 6, 6);
        }
        painter->setPen(!isOpen                        ? theme.line
                        : date.month() == monthShown() ? theme.text
                                                       : theme.quietText);
        painter->drawText(rect.adjusted(0, 0, 0, -rect.height() / 3), Qt::AlignCenter,
                          QString::number(date.day()));
        const double radius = rect.height() / 9.0;
        for (int puzzle = 0; isOpen && puzzle < 2; ++puzzle) {
            const Win* win = Daily{dayOf(date), puzzle == 1}.resultIn(context_.book.progress());
            painter->setPen(win ? QPen(theme.accent, 2) : QPen(Qt::NoPen));
            painter->setBrush(!win ? theme.line : win->late ? theme.panel : theme.accent);
            painter->drawEllipse(QRectF(rect).center() +
                                     QPointF((puzzle - 0.5) * 3 * radius, 2 * radius),
                                 radius, radius);
        }
        painter->restore();
    }

private:
    const Context& context_;
};

CalendarDialog::CalendarDialog(Context& context, QWidget* parent)
    : QDialog(parent), context_(context), month_(new Month(context)) {
    setWindowTitle(tr("Daily Puzzles"));
    month_->setAccessibleName(tr("Calendar"));
    setLayout(
        column({{month_, 1},
                date_,
                makeLine(false),
                makeLine(true),
                row({{note_, 1}, onClick(makeButton(tr("Close")), [this] { reject(); })}, 12)},
               8));
    layout()->setContentsMargins(16, 16, 16, 16);
    resize(parent->window()->size().boundedTo({lines(28), lines(32)}));
    connect(month_, &QCalendarWidget::selectionChanged, this, &CalendarDialog::refresh);
    refresh();
}

Daily CalendarDialog::dailyOn(bool isLogic) const {
    return {dayOf(month_->selectedDate()), isLogic};
}

QLayout* CalendarDialog::makeLine(bool isLogic) {
    Line& line = lines_[isLogic ? 1 : 0];
    line.copy = onClick(
        makeIconButton(isLogic ? tr("Copy logic result") : tr("Copy classic result"), "copy"),
        [this, isLogic] {
            copyDailyResult(context_.book.progress(), dailyOn(isLogic), context_.notices);
        });
    QPushButton* play = makeButton(isLogic ? tr("Play logic") : tr("Play classic"), "run");
    play->setMinimumWidth(lines(8));
    onClick(play, [this, isLogic] {
        playsLogic_ = isLogic;
        accept();
    });
    return row({play, {line.result, 1}, line.copy}, 12);
}

void CalendarDialog::refresh() {
    const Progress& progress = context_.book.progress();
    date_->setText(QLocale().toString(month_->selectedDate(), QLocale::LongFormat));
    for (const bool isLogic : {false, true}) {
        const Line& line = lines_[isLogic ? 1 : 0];
        const Win* win = dailyOn(isLogic).resultIn(progress);
        const QString result = win ? starsText(*win) + "  " +
                                         pressesOfWinText(dailyOn(isLogic), *win) + " · " +
                                         timeText(win->seconds)
                                   : tr("Not won yet");
        const std::optional<DailyTheme> theme = dailyOn(isLogic).theme();
        line.result->setText(theme ? themeTitle(*theme) + '\n' + result : result);
        line.copy->setEnabled(win != nullptr);
    }
    note_->setText(tr("Streak: %1, longest %2. Win either puzzle on its own day to add to it.")
                       .arg(progress.streak(context_.days.today()))
                       .arg(progress.longestStreak()) +
                   ' ' + streakRuleText() + ' ' +
                   tr("A day’s two lamps are its classic and its logic puzzle. A replay does not "
                      "change a day’s result."));
}

} // namespace lightsout
