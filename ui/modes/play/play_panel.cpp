#include "ui/modes/play/play_panel.h"

#include "core/game/lamp_states.h"
#include "core/play/daily.h"
#include "core/solver/chase.h"
#include "ui/look/icons.h"
#include "ui/modes/play/game_chooser.h"
#include "ui/modes/play/play_words.h"
#include "ui/words/answer_words.h"
#include "ui/words/game_words.h"

#include <QCheckBox>
#include <QProgressBar>
#include <QShortcut>

namespace lightsout {

PlayPanel::PlayPanel(Context& context, PlayController& play, Mode& page)
    : context_(context), play_(play), page_(page), meter_(new QProgressBar),
      counts_(new QCheckBox(page.action(Command::Counts)->text())),
      chaseTable_(new ChaseTableView(context.look)), proofProgress_(new WorkProgress(play.proof())),
      dealProgress_(new WorkProgress(play.dealer())) {
    const auto button = [&](Command command) { return buttonFor(page.action(command)); };
    meter_->setTextVisible(false);
    setLayout(column({makeHeading(),
                      makeScore(),
                      tipCard_,
                      message_,
                      meterText_,
                      meter_,
                      witness_,
                      searchProgress_,
                      proofProgress_,
                      makeHelp(),
                      row({{button(Command::Undo), 1}, {button(Command::Restart), 1}}),
                      counts_,
                      makeSolutionCard(),
                      chaseTable_,
                      wiring_,
                      byHand_,
                      story_,
                      nullptr,
                      starRule_,
                      dealProgress_,
                      new GameChooser(play, page)},
                     8));

    counts_->setToolTip(page.action(Command::Counts)->toolTip());
    counts_->setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the board
    connect(counts_, &QCheckBox::clicked, page.action(Command::Counts), &QAction::trigger);
    lookBack_->setCheckable(true);
    onClick(lookBack_, [&page] { page.action(Command::Solution)->trigger(); });
    onClick(pause_, [&page] { page.action(Command::Pause)->trigger(); });
    onClick(byHand_, [this] {
        emit page_.handOver(ModeId::Learn, Source::of(play_.game().position().asSeen()));
    });
    connect(proofProgress_, &WorkProgress::moreWanted, &play, &PlayController::searchOn);
    findKeptName();
    connect(&play, &PlayController::puzzleChanged, this, &PlayPanel::findKeptName);
    connect(&play, &PlayController::changed, this, &PlayPanel::refresh);
    connect(&play.clock(), &PlayClock::ticked, this, &PlayPanel::refreshClock);
    connect(&context.settings, &Settings::changed, this, &PlayPanel::refresh);
}

QLayout* PlayPanel::makeHeading() {
    for (const int step : {-1, 1}) {
        QPushButton* button = onClick(step < 0 ? earlier_ : later_, [this, step] {
            Source source = play_.source();
            source.index += step;
            play_.open(source);
        });
        new QShortcut(step < 0 ? Qt::Key_PageUp : Qt::Key_PageDown, button, button,
                      &QPushButton::click);
    }
    return row({{column({title_, subtitle_}, 0), 1}, earlier_, later_}, 0);
}

QLayout* PlayPanel::makeScore() {
    const auto figure = [](QLabel* value, QLabel* name) {
        value->setWordWrap(false);
        return boxed(column({withoutRelayout(value), name}, 0));
    };
    timeBox_ = figure(time_, makeLabel(tr("Time"), "quiet"));
    return row({{figure(presses_, makeLabel(tr("Presses"), "quiet")), 4},
                {figure(par_, parName_), 4},
                {timeBox_, 5},
                pause_},
               6);
}

QWidget* PlayPanel::makeHelp() {
    nudge_ = onClick(makeButton({}, "nudge"), [this] { page_.action(Command::Nudge)->trigger(); });
    nudge_->setToolTip(page_.action(Command::Nudge)->toolTip());
    hintAndSolution_ = boxed(row({{buttonFor(page_.action(Command::Hint)), 1},
                                  {buttonFor(page_.action(Command::Solution)), 1}}));
    return boxed(column({nudge_, hintAndSolution_, lookBack_}, 8));
}

QWidget* PlayPanel::makeSolutionCard() {
    for (const int step : {-1, 1})
        steppers_.push_back(onClick(
            step < 0 ? makeIconButton(tr("Previous solution"), "left")
                     : makeIconButton(tr("Next solution"), "right"),
            [this, step] { play_.showSolution(play_.guided().guide()->shownIndex() + step); }));
    solution_->setAlignment(Qt::AlignCenter);
    onClick(watch_, [this] { play_.setWatching(!play_.isWatching()); });
    return solutionCard_ =
               boxed(column({row({steppers_[0], {withoutRelayout(solution_), 1}, steppers_[1]}, 0),
                             watch_}),
                     "card", 6);
}

void PlayPanel::findKeptName() {
    keptName_.clear();
    if (play_.source().kind != Source::Kind::Dealt)
        return;
    for (const auto& [name, game] : context_.settings.keptRules())
        if (game.spec == play_.game().rules().spec())
            keptName_ = name;
}

void PlayPanel::refresh() {
    const Source& source = play_.source();
    const Game& game = play_.game();
    const std::optional<Solution>& par = play_.guided().par();
    title_->setText(keptName_.isEmpty() ? gameTitle(play_.round()) : keptName_);
    subtitle_->setText(gameSubtitle(source));
    say(message_, !game.isWon() || play_.round().isGift() ? QString()
                  : source.kind == Source::Kind::Daily
                      ? tr("Come back tomorrow for the next.") + ' ' + streakRuleText()
                      : QString::fromStdString(game.puzzle().caption.message));
    tip_->setText(tipText(play_));
    say(story_, game.isWon() || play_.round().tellsStory()
                    ? QString()
                    : QString::fromStdString(game.puzzle().caption.story));
    tipCard_->setVisible(!game.isWon() && !tip_->text().isEmpty());
    starRule_->setVisible(play_.round().earnsStars());

    counts_->setVisible(showsLampStates(game.puzzle()));
    counts_->setEnabled(!game.isWon());
    counts_->setChecked(context_.settings.get(Settings::counts));
    pause_->setEnabled(!game.isWon());
    earlier_->setVisible(source.count() > 1);
    later_->setVisible(source.count() > 1);
    earlier_->setEnabled(source.index > 0);
    later_->setEnabled(source.index + 1 < source.count());
    presses_->setNum(game.standing());
    refreshMeasure();
    wiring_->setRules(game.rules(), play_.round().unseen());
    proofProgress_->offerMore(par && !game.isWon() && mayBeProvenLater(game.rules(), *par));
    searchProgress_->refresh();
    dealProgress_->refresh();
    refreshHelpButtons();
    refreshHelp();
    refreshChaseTable();
    refreshClock();
}

/// Shows the par. A logic puzzle has one solution, so that its depth says more.
void PlayPanel::refreshMeasure() {
    const GuidedRound& guided = play_.guided();
    const QString twoStars = tr("★ a win\n★★ without Hint or Solution") + '\n';
    if (guided.goesByDepth()) {
        const int depth = guided.crux() ? guided.crux()->depth : 0;
        const QStringList depths{"–", "1", "2", "3", "4+"};
        parName_->setText(tr("Depth"));
        par_->setText(depths[depth]);
        par_->setToolTip(
            tr("How many lamps the hardest step takes together. More than three are a chain"));
        return starRule_->setText(twoStars + tr("★★★ with no help"));
    }
    const std::optional<Solution>& par = guided.par();
    parName_->setText(play_.round().earnsStars() ? tr("Par") : tr("Fewest"));
    par_->setText(!par ? "–" : (par->shortest ? "" : "≤") + QString::number(par->length()));
    par_->setToolTip(par ? solutionText(*par) : QString());
    starRule_->setText(twoStars + tr("★★★ at par, with no help"));
}

void PlayPanel::refreshHelpButtons() {
    const Round& round = play_.round();
    const bool isWon = play_.game().isWon();
    const bool canWin = !play_.guided().guide() || play_.guided().guide()->isWinnable();
    // One row stands in for the other, so that a win does not move Restart under the pointer.
    const bool looksBack =
        play_.guided().offersCrux() || (play_.guided().hasShorterWay() && !round.isGift());
    hintAndSolution_->setHidden(looksBack);
    nudge_->setVisible(round.offersNudges());
    nudge_->setEnabled(canWin && !isWon);
    const QString name = page_.action(Command::Nudge)->iconText();
    const QString next = nextNudgeText(play_);
    nudge_->setText(next.isEmpty() ? name : name + ": " + next);
    byHand_->setVisible(!isWon && !round.offersNudges() && canWin &&
                        canChase(play_.game().rules()) && !play_.game().rules().isOrdered() &&
                        !play_.game().puzzle().anyColor);
    lookBack_->setVisible(looksBack);
    lookBack_->setChecked(round.showsOverlay());
    if (play_.guided().offersCrux())
        lookBack_->setText(tr("Show the crux"));
    else if (play_.guided().hasShorterWay())
        lookBack_->setText(play_.guided().par()->shortest ? tr("Show the shortest way")
                                                          : tr("Show a shorter way"));
}

void PlayPanel::refreshHelp() {
    const Game& game = play_.game();
    const Guide* guide = play_.guided().guide();
    const bool guides = guide && guide->isWinnable() && !game.isWon();
    say(witness_, guide && guide->witness()
                      ? witnessText(*guide->witness(), game.board(), game.puzzle().target,
                                    game.rules().colors())
                      : QString());

    const bool metered = guides && context_.settings.get(Settings::meter);
    meter_->setVisible(metered);
    say(meterText_, !metered ? QString()
                    : guide->isShortest()
                        ? tr("%n presses left", nullptr, guide->pressesLeft())
                        : tr("At most %n presses left", nullptr, guide->pressesLeft()));
    if (metered) {
        meter_->setMaximum(std::max(play_.result().par, guide->pressesLeft()));
        meter_->setValue(guide->pressesLeft());
    }

    solutionCard_->setVisible(guides && play_.round().showsOverlay());
    if (solutionCard_->isHidden())
        return;
    solution_->setText(shownSolutionText(*guide));
    if (const QString text = play_.isWatching() ? tr("Stop") : tr("Watch it play");
        text != watch_->text()) {
        watch_->setText(text);
        watch_->setIcon(icon(play_.isWatching() ? "close" : "run"));
    }
    for (QPushButton* stepper : steppers_)
        stepper->setVisible(guide->solutions().size() > 1);
}

void PlayPanel::refreshChaseTable() {
    const Game& game = play_.game();
    const std::optional<Tip::Lookup>& lookup = play_.guided().lookup();
    chaseTable_->setVisible(lookup && !game.isWon());
    if (chaseTable_->isHidden())
        return;
    chaseTable_->setEntries(lookup->entries, game.rules().colors());
    chaseTable_->pointAt(lookup->bottom);
}

void PlayPanel::refreshClock() {
    timeBox_->setVisible(context_.settings.get(Settings::clock));
    time_->setText(timeText(play_.clock().milliseconds() / 1'000));
}

} // namespace lightsout
