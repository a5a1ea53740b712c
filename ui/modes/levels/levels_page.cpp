#include "ui/modes/levels/levels_page.h"

#include "core/game/daily.h"
#include "ui/intake/images.h"
#include "ui/modes/daily_result.h"
#include "ui/modes/levels/statistics_dialog.h"
#include "ui/paint/board_painter.h"
#include "ui/words/wording.h"

#include <QHeaderView>
#include <QShortcut>
#include <QShowEvent>
#include <QTreeWidget>

namespace lightsout {

LevelsPage::LevelsPage(Context& context)
    : context_(context), browser_(context.book),
      levels_(new Cards(context.look, Cards::Shape::Tall)), packs_(new QTreeWidget) {
    levels_->setAccessibleName(tr("Levels"));
    packs_->setAccessibleName(tr("Packs"));
    setRole(packs_, "index");
    packs_->setColumnCount(2);
    packs_->setHeaderHidden(true);
    packs_->setRootIsDecorated(false);
    packs_->header()->setStretchLastSection(false);
    packs_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    packs_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    packs_->setMinimumHeight(lines(10));
    for (int index = 0; index < browser_.packCount(); ++index)
        (new QTreeWidgetItem(packs_, {QString::fromStdString(browser_.pack(index).title)}))
            ->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    packs_->setCurrentItem(packs_->topLevelItem(0));

    QPushButton* statistics = onClick(makeButton(tr("Statistics"), "chart"),
                                      [this] { StatisticsDialog(context_.book, this).exec(); });
    arrange(column({title_, description_, {levels_, 1}}),
            column({goOn_, {packs_, 1}, makeDailyCard(), statistics}, 10));
    setFocusProxy(levels_);

    onClick(goOn_, [this] { playChosenLevel(); });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, packs_, this, &LevelsPage::playChosenLevel, Qt::WidgetShortcut);
    connect(levels_, &Cards::picked, this, &LevelsPage::playChosenLevel);
    connect(levels_, &Cards::currentRowChanged, this, &LevelsPage::refreshPlayButton);
    connect(packs_, &QTreeWidget::currentItemChanged, this, &LevelsPage::openPack);
    connect(&context.book, &ProgressBook::changed, this, &LevelsPage::refresh);
    connect(&context.look, &Look::changed, this, &LevelsPage::refresh);
}

void LevelsPage::showEvent(QShowEvent* event) {
    if (event->spontaneous()) // the window was only hidden for a while
        return refresh();
    if (const auto next = browser_.whereToGoOn(chosenPack())) {
        const QSignalBlocker quiet(packs_);
        packs_->setCurrentItem(packs_->topLevelItem(next->pack));
    }
    openPack();
}

LevelBrowser::Place LevelsPage::chosenLevel() const {
    const int last = static_cast<int>(browser_.pack(chosenPack()).puzzles.size()) - 1;
    return {chosenPack(), std::clamp(levels_->currentRow(), 0, last)};
}

void LevelsPage::playChosenLevel() {
    emit handOver(ModeId::Play, browser_.source(chosenLevel()));
}

void LevelsPage::openPack() {
    refresh();
    const std::optional<LevelBrowser::Place> next = browser_.whereToGoOn(chosenPack());
    levels_->setCurrentRow(next && next->pack == chosenPack() ? next->level : 0);
    refreshPlayButton();
}

void LevelsPage::refreshPlayButton() {
    const std::string title = browser_.source(chosenLevel()).puzzle().caption.title;
    goOn_->setText(tr("Play “%1”").arg(QString::fromStdString(title).replace('&', "&&")));
}

int LevelsPage::chosenPack() const {
    return std::max(0, packs_->indexOfTopLevelItem(packs_->currentItem()));
}

QWidget* LevelsPage::makeDailyCard() {
    QPushButton* play = onClick(makeButton(tr("Play today’s puzzle")),
                                [this] { emit handOver(ModeId::Play, dailyPuzzle(today())); });
    onClick(copyResult_, [this] {
        copyDailyResult(context_.book.progress(), today(), context_.notices);
        refresh(); /* midnight may have passed */
    });
    return boxed(column({makeLabel(tr("Daily puzzle"), "heading"), dailyState_,
                         row({{play, 1}, copyResult_})},
                        4),
                 "card", 10);
}

Cards::Card LevelsPage::cardFor(LevelBrowser::Place place) const {
    const Puzzle& puzzle = browser_.pack(place.pack).puzzles[place.level];
    const Win* win = browser_.best(place);
    Scene scene{puzzle.rules, puzzle.goal() == Goal::Match ? puzzle.target : puzzle.start};
    if (win && puzzle.goal() == Goal::Reveal)
        scene = {.rules = puzzle.rules,
                 .board = puzzle.target,
                 .picture = imageOf(puzzle.picture, 2 * levels_->thumbnailSide()),
                 .won = true};
    const bool begun = !win && browser_.isBegun(place);
    const QString detail = win ? tr("%1 of 3 stars. Best: %2, par %3")
                                         .arg(win->stars())
                                         .arg(pressesText(win->presses))
                                         .arg(win->par) +
                                     (win->flawless ? ", " + mannerText(*win) : QString())
                           : begun ? tr("Under way")
                                   : tr("Not played yet");
    return {thumbnail(scene, context_.look.theme(), levels_->thumbnailSide(), devicePixelRatio()),
            QString::fromStdString(puzzle.caption.title), detail,
            begun ? std::nullopt : std::optional(win ? win->stars() : 0), win && win->flawless};
}

void LevelsPage::refresh() {
    if (!isVisible())
        return;
    const int chosen = chosenPack();
    const Pack& pack = browser_.pack(chosen);
    title_->setText(QString::fromStdString(pack.title));
    description_->setText(browser_.whereToGoOn(chosen) ? QString::fromStdString(pack.description)
                                                       : tr("Every level is won."));
    std::vector<Cards::Card> cards(pack.puzzles.size());
    for (int level = 0; level < std::ssize(cards); ++level)
        cards[level] = cardFor({chosen, level});
    levels_->setCards(cards);
    for (int index = 0; index < browser_.packCount(); ++index)
        packs_->topLevelItem(index)->setText(1, QString("★ %1/%2")
                                                    .arg(browser_.starsIn(index))
                                                    .arg(3 * browser_.pack(index).puzzles.size()));

    const Progress& progress = context_.book.progress();
    const bool wonToday = progress.daily.contains(today());
    const int streak = progress.streak(today());
    dailyState_->setText(wonToday     ? tr("Solved today. Streak: %1.").arg(streak)
                         : streak > 0 ? tr("Keep up your streak of %1.").arg(streak)
                                      : tr("Harder as the week goes on."));
    copyResult_->setVisible(wonToday);
}

} // namespace lightsout
