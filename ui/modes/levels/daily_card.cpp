#include "ui/modes/levels/daily_card.h"

#include "ui/modes/levels/calendar_dialog.h"
#include "ui/words/game_words.h"

namespace lightsout {

DailyCard::DailyCard(Context& context) : context_(context) {
    QPushButton* calendar = onClick(makeIconButton(tr("Calendar"), "calendar"), [this] {
        if (CalendarDialog dialog(context_, this); dialog.exec() == QDialog::Accepted)
            play(dialog.chosen());
    });
    classic_->setAccessibleName(tr("Today’s classic puzzle"));
    logic_->setAccessibleName(tr("Today’s logic puzzle"));
    onClick(classic_, [this] { play({context_.days.today(), false}); });
    onClick(logic_, [this] { play({context_.days.today(), true}); });
    setRole(this, "card");
    setLayout(column({row({{makeLabel(tr("Daily puzzles"), "heading"), 1}, calendar}), state_,
                      row({{classic_, 1}, {logic_, 1}})},
                     4));
    layout()->setContentsMargins(10, 4, 10, 10);
    connect(&context.book, &ProgressBook::changed, this, &DailyCard::refresh);
    connect(&context.days, &DayClock::dayChanged, this, &DailyCard::refresh);
    refresh();
}

void DailyCard::play(Daily daily) {
    emit chosen(openDaily(daily, context_.days.today()));
}

void DailyCard::refresh() {
    const Progress& progress = context_.book.progress();
    const bool wonClassic = Daily{context_.days.today(), false}.resultIn(progress) != nullptr;
    const bool wonLogic = Daily{context_.days.today(), true}.resultIn(progress) != nullptr;
    const int streak = progress.streak(context_.days.today());
    classic_->setText(wonClassic ? "✓ " + tr("Classic") : tr("Classic"));
    logic_->setText(wonLogic ? "✓ " + tr("Logic") : tr("Logic"));
    const QString standing =
        wonClassic || wonLogic ? tr("Solved today. Streak: %1.") : tr("Keep up your streak of %1.");
    const std::optional<DailyTheme> theme = themeOf(context_.days.today());
    QStringList lines;
    if (theme)
        lines << tr("Today’s logic: %1").arg(themeTitle(*theme));
    if (streak > 0)
        lines << standing.arg(streak) + ' ' + streakRuleText();
    state_->setText(lines.isEmpty() ? tr("Harder as the week goes on.") : lines.join('\n'));
}

} // namespace lightsout
