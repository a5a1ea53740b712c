#include "ui/modes/levels/levels_page.h"

#include "core/algebra/cancellation.h"
#include "core/answer/answer.h"
#include "core/coach/crux.h"
#include "ui/intake/images.h"
#include "ui/modes/levels/daily_card.h"
#include "ui/modes/levels/statistics_dialog.h"
#include "ui/paint/board_painter.h"
#include "ui/words/game_words.h"

#include <QFile>
#include <QShortcut>
#include <QShowEvent>

namespace lightsout {

namespace {

constexpr double workPerPack = 1e9;

} // namespace

std::vector<LevelsPage::Measure> LevelsPage::measuresOf(const std::shared_ptr<const Pack>& pack,
                                                        Workbench& bench) {
    std::vector<Measure> measures;
    for (const Puzzle& puzzle : pack->puzzles) {
        throwIfStopped(bench.stop());
        const Answer answer =
            answerTo(bench.solver(puzzle.rules), puzzle,
                     bench.limits(workPerPack / static_cast<double>(pack->puzzles.size())));
        const std::optional<Crux> crux =
            mayBeLogic(puzzle) ? cruxOf(Question::of(puzzle), bench) : std::nullopt;
        measures.push_back({answer.solution(), crux ? std::optional(crux->depth) : std::nullopt});
    }
    return measures;
}

LevelsPage::LevelsPage(Context& context)
    : context_(context), browser_(context.book),
      received_(this, [](const QStringList& paths,
                         Workbench& /*bench*/) { return readReceivedPacks(paths); }),
      measures_(this, measuresOf), levels_(new Cards(context.look, Cards::Shape::Steps)),
      packs_(new PackIndex(browser_)), glass_(new GreatWindow(context.look)),
      gallery_(new PictureGallery(context.look, browser_)) {
    levels_->setAccessibleName(tr("Levels"));
    QPushButton* statistics = onClick(makeButton(tr("Statistics"), "chart"), [this] {
        StatisticsDialog(context_.book, context_.look, context_.days.today(), this).exec();
    });
    auto* daily = new DailyCard(context);
    connect(daily, &DailyCard::chosen, this,
            [this](const Source& source) { emit handOver(ModeId::Play, source); });
    picture_->setFixedSize(lines(5), lines(5));
    QLayout* heading = column({nullptr, title_, description_, nullptr});
    packStage_ = boxed(column({row({picture_, {heading, 1}, remove_}, 14), {levels_, 1}}));
    glassCaption_->setAlignment(Qt::AlignCenter);
    glassCaption_->setMinimumHeight(lines(2.5));
    glassStage_ = boxed(column({{glass_, 1}, glassCaption_}));
    arrange(column({glassStage_, gallery_, packStage_}),
            column({goOn_, {packs_, 1}, daily, statistics}, 10));
    setFocusProxy(packs_);

    onClick(remove_, [this] { removeChosenPack(); });
    connect(levels_, &Cards::resized, this, &LevelsPage::refresh);
    connect(&measures_, &Background::changed, this, &LevelsPage::refresh);
    connect(&received_, &Background::changed, this, [this] {
        if (const auto* packs = received_.answerTo(receivedPackPaths()))
            browser_.setReceived(*packs);
        packs_->listPacks();
        openEntry();
    });
    onClick(goOn_, [this] { playChosenLevel(); });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(key, packs_, this, &LevelsPage::playChosenLevel, Qt::WidgetShortcut);
    connect(levels_, &Cards::picked, this, &LevelsPage::playChosenLevel);
    connect(levels_, &Cards::currentRowChanged, this, &LevelsPage::refreshPlayButton);
    connect(gallery_, &PictureGallery::chosenChanged, this, &LevelsPage::refreshPlayButton);
    connect(glass_, &GreatWindow::pointed, this, &LevelsPage::refreshGlass);
    connect(glass_, &GreatWindow::picked, this, [this](int pack) {
        packs_->choose(pack);
        levels_->setFocus();
    });
    connect(packs_, &PackIndex::entered, this, [this] {
        for (QWidget* contents : std::initializer_list<QWidget*>{levels_, gallery_})
            if (contents->isVisible())
                contents->setFocus(Qt::TabFocusReason);
    });
    connect(packs_, &QTreeWidget::currentItemChanged, this, &LevelsPage::openEntry);
    connect(&context.book, &ProgressBook::changed, this, &LevelsPage::refresh);
    connect(&context.look, &Look::changed, this, &LevelsPage::refresh);
}

void LevelsPage::showEvent(QShowEvent* event) {
    if (event->spontaneous()) // the window was only hidden for a while
        return refresh();
    findReceived();
    packs_->choose(PackIndex::glass);
    openEntry();
}

std::optional<LevelBrowser::Place> LevelsPage::nextOnPath() const {
    return browser_.whereToGoOn(
        std::clamp(context_.settings.get(Settings::pack), 0, browser_.packsOnPath() - 1));
}

void LevelsPage::removeChosenPack() {
    const Source source = browser_.source({packs_->chosen()});
    QFile::remove(browser_.pathOf(packs_->chosen()));
    context_.notices.post(
        {tr("The pack is off the list. Your wins stay."), false, tr("Put it back"),
         [this, source] {
             if (const std::optional<Error> error = keepReceivedPack(*source.pack))
                 context_.notices.refuse(*error);
             findReceived();
         },
         true});
    findReceived();
}

LevelBrowser::Place LevelsPage::chosenLevel() const {
    const int entry = packs_->chosen();
    if (entry == PackIndex::gallery)
        return gallery_->chosen();
    if (entry == PackIndex::glass)
        return nextOnPath().value_or(LevelBrowser::Place());
    const int last = static_cast<int>(browser_.pack(entry).puzzles.size()) - 1;
    return {entry, std::clamp(levels_->currentRow(), 0, last)};
}

void LevelsPage::playChosenLevel() {
    emit handOver(ModeId::Play, browser_.source(chosenLevel()));
}

void LevelsPage::openEntry() {
    const int entry = packs_->chosen();
    glassStage_->setVisible(entry == PackIndex::glass);
    gallery_->setVisible(entry == PackIndex::gallery);
    packStage_->setVisible(entry >= 0);
    layout()->activate(); // since pictures are made for the room that they get
    refresh();
    if (entry >= 0) {
        const std::optional<LevelBrowser::Place> next = browser_.whereToGoOn(entry);
        levels_->setCurrentRow(next && next->pack == entry ? next->level : 0);
    }
}

void LevelsPage::refreshPlayButton() {
    const QFontMetrics metrics = goOn_->fontMetrics();
    const QString title =
        metrics.elidedText(browser_.titleOf(chosenLevel()), Qt::ElideRight, lines(10.5))
            .replace('&', "&&");
    goOn_->setText(metrics.horizontalAdvance(title) > lines(8) ? tr("Play\n“%1”").arg(title)
                                                               : tr("Play “%1”").arg(title));
}

Cards::Card LevelsPage::cardFor(LevelBrowser::Place place, bool isNext) const {
    const int side =
        levels_->thumbnailSide(static_cast<int>(browser_.pack(place.pack).puzzles.size()));
    const Puzzle& puzzle = browser_.level(place);
    const Win* win = browser_.best(place);
    Scene scene{.rules = puzzle.rules,
                .board = puzzle.showsGoal() || (win && puzzle.hidesGoal())
                             ? puzzle.target
                             : puzzle.asSeen(puzzle.start),
                .cutOut = true};
    if (win && puzzle.goal() == Goal::Reveal)
        scene = {.rules = puzzle.rules,
                 .board = puzzle.target,
                 .picture = imageOf(puzzle.picture, 2 * side),
                 .won = true};
    const bool begun = !win && browser_.isBegun(place);
    const bool hasStars = browser_.pathOf(place.pack).isEmpty(); // someone's own pack has none
    QString detail = begun ? tr("Under way") : tr("Not played yet");
    if (win && hasStars)
        detail = tr("%1 of 3 stars. Best: %2, par %3")
                     .arg(win->stars())
                     .arg(pressesText(win->presses))
                     .arg(win->par);
    else if (win)
        detail = tr("Won");
    QStringList note;
    if (win && !hasStars)
        note << detail;
    if (isNext || begun)
        note << (begun ? tr("Begun") : tr("Next"));
    if (const auto* measures = measures_.answerTo(browser_.source(place).pack)) {
        const auto& [par, depth] = (*measures)[place.level];
        if (depth)
            note << (*depth == Crux::chain ? tr("Chain") : tr("Depth %1").arg(*depth));
        else if (par)
            note << (par->shortest ? tr("Par %1") : tr("Par ≤%1")).arg(par->length());
    }
    Theme theme = context_.look.theme();
    if (puzzle.rules.spec().shape) // or on a dark card, an unlit tile would look like a hole
        theme.unlit = mixed(theme.unlit, theme.quietText, 0.5);
    return {thumbnail(scene, theme, side, devicePixelRatio()),
            browser_.titleOf(place),
            detail,
            hasStars ? std::optional(win ? win->stars() : 0) : std::nullopt,
            win && win->flawless,
            note.join(" · "),
            isNext};
}

void LevelsPage::refresh() {
    if (!isVisible())
        return;
    packs_->refreshStars();
    if (const int entry = packs_->chosen(); entry == PackIndex::glass)
        refreshGlass();
    else if (entry == PackIndex::gallery)
        gallery_->refresh();
    else
        refreshPack(entry);
    refreshPlayButton();
}

void LevelsPage::refreshGlass() {
    std::vector<RoseWindow> roses(browser_.packsOnPath());
    for (int pack = 0; pack < std::ssize(roses); ++pack)
        roses[pack] = roseOf(browser_.pack(pack), browser_.winsIn(pack));
    const std::optional<LevelBrowser::Place> next = nextOnPath();
    glass_->setRoses(roses, next ? next->pack : browser_.packCount());
    if (const std::optional<int> pack = glass_->pointedPack())
        glassCaption_->setText(
            browser_.titleOf(*pack) + '\n' +
            tr("Levels won: %1 of %2").arg(roses[*pack].won).arg(roses[*pack].levels));
    else if (next && browser_.isOnPath(next->pack))
        glassCaption_->setText(tr("Each pack that you win lights its part of the glass.") + '\n' +
                               tr("Next: %1").arg(browser_.titleOf(next->pack)));
    else
        glassCaption_->setText(
            tr("You have lit the whole window.") + '\n' +
            (next ? tr("There is more under Practice.") : tr("Every level is won.")));
}

void LevelsPage::refreshPack(int chosen) {
    const Pack& pack = browser_.pack(chosen);
    measures_.ask(browser_.source({chosen}).pack);
    title_->setText(browser_.fullTitleOf(chosen));
    picture_->showPack(pack, browser_.winsIn(chosen));
    remove_->setHidden(browser_.pathOf(chosen).isEmpty());
    const std::optional<LevelBrowser::Place> next = browser_.whereToGoOn(chosen);
    description_->setText(QString::fromStdString(pack.description));
    std::vector<Cards::Card> cards(pack.puzzles.size());
    for (int level = 0; level < std::ssize(cards); ++level)
        cards[level] =
            cardFor({chosen, level}, next && next->pack == chosen && next->level == level);
    levels_->setCards(cards);
}

} // namespace lightsout
