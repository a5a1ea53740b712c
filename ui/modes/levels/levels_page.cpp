#include "ui/modes/levels/levels_page.h"

#include "core/algebra/cancellation.h"
#include "core/answer/answer.h"
#include "ui/intake/images.h"
#include "ui/modes/levels/daily_card.h"
#include "ui/modes/levels/statistics_dialog.h"
#include "ui/paint/board_painter.h"
#include "ui/words/game_words.h"

#include <QFile>
#include <QHeaderView>
#include <QShortcut>
#include <QShowEvent>
#include <QTreeWidget>

namespace lightsout {

namespace {

constexpr double workPerPack = 1e9;

std::vector<std::optional<Solution>> parsOf(const std::shared_ptr<const Pack>& pack,
                                            Workbench& bench) {
    std::vector<std::optional<Solution>> pars;
    for (const Puzzle& puzzle : pack->puzzles) {
        throwIfStopped(bench.stop());
        pars.push_back(
            answerTo(bench.solver(puzzle.rules), puzzle,
                     bench.limits(workPerPack / static_cast<double>(pack->puzzles.size())))
                .solution());
    }
    return pars;
}

} // namespace

LevelsPage::LevelsPage(Context& context)
    : context_(context), browser_(context.book),
      received_(this, [](const QStringList& paths,
                         Workbench& /*bench*/) { return readReceivedPacks(paths); }),
      pars_(this, parsOf), levels_(new Cards(context.look, Cards::Shape::Steps)),
      packs_(new QTreeWidget) {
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
    listPacks();

    QPushButton* statistics = onClick(makeButton(tr("Statistics"), "chart"), [this] {
        StatisticsDialog(context_.book, context_.look, context_.days.today(), this).exec();
    });
    auto* daily = new DailyCard(context);
    connect(daily, &DailyCard::chosen, this,
            [this](const Source& source) { emit handOver(ModeId::Play, source); });
    picture_->setFixedSize(lines(5), lines(5));
    QLayout* heading = column({nullptr, title_, description_, nullptr});
    arrange(column({row({picture_, {heading, 1}, remove_}, 14), {levels_, 1}}),
            column({goOn_, {packs_, 1}, daily, statistics}, 10));
    setFocusProxy(levels_);

    onClick(remove_, [this] { removeChosenPack(); });
    connect(levels_, &Cards::resized, this, &LevelsPage::refresh);
    connect(&pars_, &Background::changed, this, &LevelsPage::refresh);
    connect(&received_, &Background::changed, this, [this] {
        if (const auto* packs = received_.answerTo(receivedPackPaths()))
            browser_.setReceived(*packs);
        listPacks();
        openPack();
    });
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
    findReceived();
    if (const auto next = browser_.whereToGoOn(chosenPack())) {
        const QSignalBlocker quiet(packs_);
        packs_->setCurrentItem(packs_->topLevelItem(next->pack));
    }
    openPack();
}

void LevelsPage::findReceived() {
    received_.ask(receivedPackPaths());
}

void LevelsPage::listPacks() {
    const QSignalBlocker quiet(packs_);
    const int chosen = std::min(chosenPack(), browser_.packCount() - 1);
    packs_->clear();
    for (int index = 0; index < browser_.packCount(); ++index)
        (new QTreeWidgetItem(packs_, {packTitle(index)}))
            ->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    packs_->setCurrentItem(packs_->topLevelItem(chosen));
}

void LevelsPage::removeChosenPack() {
    const Source source = browser_.source({chosenPack()});
    QFile::remove(browser_.pathOf(chosenPack()));
    context_.notices.post(
        {tr("The pack is off the list. Your stars stay."), false, tr("Put it back"),
         [this, source] {
             if (const std::optional<Error> error = keepReceivedPack(*source.pack))
                 context_.notices.refuse(*error);
             findReceived();
         },
         true});
    findReceived();
}

QString LevelsPage::packTitle(int index) const {
    const QString title = QString::fromStdString(browser_.pack(index).title).simplified();
    if (browser_.pathOf(index).isEmpty())
        return QString("%1. ").arg(index + 1) + title;
    return title.isEmpty() ? tr("Received pack") : title;
}

QString LevelsPage::levelTitle(LevelBrowser::Place place) const {
    const std::string& title = browser_.pack(place.pack).puzzles[place.level].caption.title;
    return title.empty() ? tr("Puzzle %1").arg(place.level + 1)
                         : QString::fromStdString(title).simplified();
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
    const QString title =
        goOn_->fontMetrics().elidedText(levelTitle(chosenLevel()), Qt::ElideRight, lines(9));
    goOn_->setText(tr("Play “%1”").arg(QString(title).replace('&', "&&")));
}

int LevelsPage::chosenPack() const {
    return std::max(0, packs_->indexOfTopLevelItem(packs_->currentItem()));
}

Cards::Card LevelsPage::cardFor(LevelBrowser::Place place, bool isNext) const {
    const int side =
        levels_->thumbnailSide(static_cast<int>(browser_.pack(place.pack).puzzles.size()));
    const Puzzle& puzzle = browser_.pack(place.pack).puzzles[place.level];
    const Win* win = browser_.best(place);
    Scene scene{.rules = puzzle.rules,
                .board = puzzle.goal() == Goal::Match ? puzzle.target : puzzle.start,
                .cutOut = true};
    if (win && puzzle.goal() == Goal::Reveal)
        scene = {.rules = puzzle.rules,
                 .board = puzzle.target,
                 .picture = imageOf(puzzle.picture, 2 * side),
                 .won = true};
    const bool begun = !win && browser_.isBegun(place);
    const QString detail = win ? tr("%1 of 3 stars. Best: %2, par %3")
                                         .arg(win->stars())
                                         .arg(pressesText(win->presses))
                                         .arg(win->par) +
                                     (win->flawless ? ", " + mannerText(*win) : QString())
                           : begun ? tr("Under way")
                                   : tr("Not played yet");
    QStringList note;
    if (isNext || begun)
        note << (begun ? tr("Begun") : tr("Next"));
    if (const auto* pars = pars_.answerTo(browser_.source(place).pack);
        pars && (*pars)[place.level])
        note << ((*pars)[place.level]->shortest ? tr("Par %1") : tr("Par ≤%1"))
                    .arg((*pars)[place.level]->length());
    Theme theme = context_.look.theme();
    if (puzzle.rules.spec().shape) // or on a dark card, an unlit tile would look like a hole
        theme.unlit = mixed(theme.unlit, theme.quietText, 0.5);
    return {thumbnail(scene, theme, side, devicePixelRatio()),
            levelTitle(place),
            detail,
            win ? win->stars() : 0,
            win && win->flawless,
            note.join(" · "),
            isNext};
}

void LevelsPage::refresh() {
    if (!isVisible())
        return;
    const int chosen = chosenPack();
    const Pack& pack = browser_.pack(chosen);
    pars_.ask(browser_.source({chosen}).pack);
    title_->setText(packTitle(chosen));
    picture_->showPack(pack, browser_.winsIn(chosen));
    remove_->setHidden(browser_.pathOf(chosen).isEmpty());
    const std::optional<LevelBrowser::Place> next = browser_.whereToGoOn(chosen);
    description_->setText(next ? QString::fromStdString(pack.description)
                               : tr("Every level is won."));
    std::vector<Cards::Card> cards(pack.puzzles.size());
    for (int level = 0; level < std::ssize(cards); ++level)
        cards[level] =
            cardFor({chosen, level}, next && next->pack == chosen && next->level == level);
    levels_->setCards(cards);
    for (int index = 0; index < browser_.packCount(); ++index)
        packs_->topLevelItem(index)->setText(
            1, QString(browser_.isWon(index) ? "✓ ★ %1/%2" : "★ %1/%2")
                   .arg(browser_.starsIn(index))
                   .arg(3 * browser_.pack(index).puzzles.size()));
}

} // namespace lightsout
