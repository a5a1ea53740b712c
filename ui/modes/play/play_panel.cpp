#include "ui/modes/play/play_panel.h"

#include "ui/look/icons.h"
#include "ui/modes/play/new_game_dialog.h"
#include "ui/modes/play/play_words.h"
#include "ui/paint/board_painter.h"
#include "ui/words/wording.h"

#include <QProgressBar>
#include <QShortcut>
#include <QToolButton>

namespace lightsout {
namespace {

constexpr int quickStartCount = 3; // the first presets

} // namespace

PlayPanel::PlayPanel(Context& context, PlayController& play, const Mode& page)
    : context_(context), play_(play), meter_(new QProgressBar),
      difficulty_(makeComboBox(tr("Difficulty"), difficultyTexts())),
      proofProgress_(new WorkProgress(play.proof())),
      dealProgress_(new WorkProgress(play.dealer())) {
    const auto button = [&](Command command, const char* role = "") {
        return buttonFor(page.action(command), role);
    };
    meter_->setTextVisible(false);
    helpButtons_ = boxed(column({button(Command::Hint, "primary"), button(Command::Solution)}));
    setLayout(column({makeHeading(), makeScore(), message_, meterText_, meter_, witness_,
                      proofProgress_, helpButtons_, makeSolutionCard(),
                      row({{button(Command::Undo), 1}, {button(Command::Restart), 1}}), nullptr,
                      dealProgress_,
                      column({row({{button(Command::New), 1}, {difficulty_, 1}}), makeQuickStarts(),
                              button(Command::NewGame)})},
                     8));
    connect(difficulty_, &QComboBox::activated, this, [this, &page](int index) {
        Recipe recipe = play_.nextRecipe();
        recipe.difficulty = static_cast<Difficulty>(index);
        play_.open(Source::toDeal(recipe));
        page.focusProxy()->setFocus();
    });
    connect(&play, &PlayController::changed, this, &PlayPanel::refresh);
    connect(&play.clock(), &PlayClock::ticked, this, &PlayPanel::refreshClock);
    connect(&context.settings, &Settings::changed, this, &PlayPanel::refresh);
    connect(&context.look, &Look::changed, this, &PlayPanel::paintQuickStarts);
}

QLayout* PlayPanel::makeHeading() {
    for (const int step : {-1, 1}) {
        QPushButton* button = onClick(step < 0 ? earlier_ : later_, [this, step] {
            Source source = play_.source();
            source.index += step;
            play_.open(source);
        });
        new QShortcut(step < 0 ? QKeySequence::MoveToPreviousPage : QKeySequence::MoveToNextPage,
                      button, button, &QPushButton::click);
    }
    return row({{column({title_, subtitle_}, 0), 1}, earlier_, later_}, 0);
}

QLayout* PlayPanel::makeScore() {
    const auto figure = [](QLabel* value, const QString& name) {
        value->setWordWrap(false);
        return boxed(column({withoutRelayout(value), makeLabel(name, "quiet")}, 0));
    };
    timeBox_ = figure(time_, tr("Time"));
    return row({{figure(presses_, tr("Presses")), 4}, {figure(par_, tr("Par")), 4}, {timeBox_, 5}},
               12);
}

QWidget* PlayPanel::makeSolutionCard() {
    for (const int step : {-1, 1})
        steppers_.push_back(onClick(
            step < 0 ? makeIconButton(tr("Previous solution"), "left")
                     : makeIconButton(tr("Next solution"), "right"),
            [this, step] { play_.showSolution(play_.adviser().guide()->shownIndex() + step); }));
    solution_->setAlignment(Qt::AlignCenter);
    onClick(watch_, [this] { play_.setWatching(!play_.isWatching()); });
    return solutionCard_ =
               boxed(column({row({steppers_[0], {withoutRelayout(solution_), 1}, steppers_[1]}, 0),
                             watch_}),
                     "card", 6);
}

QLayout* PlayPanel::makeQuickStarts() {
    QBoxLayout* strip = row({}, 2);
    const QStringList names{tr("Lights"), tr("Portrait"), tr("Pattern")};
    for (int index = 0; index < quickStartCount; ++index) {
        auto* button = quickStarts_.emplace_back(new QToolButton);
        button->setText(names[index]);
        button->setToolTip(presetDescription(presets()[index].name));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, [this, index] {
            Recipe recipe = Recipe::of(presets()[index]);
            recipe.difficulty = play_.nextRecipe().difficulty;
            play_.open(Source::toDeal(recipe));
        });
        strip->addWidget(button, 1);
    }
    paintQuickStarts();
    return strip;
}

void PlayPanel::paintQuickStarts() {
    const int side = lines(3.4);
    for (int index = 0; index < quickStartCount; ++index) {
        quickStarts_[index]->setIconSize({side, side});
        quickStarts_[index]->setIcon(thumbnail(sampleScene(presets()[index]), context_.look.theme(),
                                               side, devicePixelRatio()));
    }
}

void PlayPanel::refresh() {
    const Source& source = play_.source();
    const Game& game = play_.game();
    const std::optional<Solution> par = play_.adviser().par();
    title_->setText(gameTitle(source));
    subtitle_->setText(gameSubtitle(source));
    say(message_, game.isWon() ? QString::fromStdString(game.puzzle().caption.message) : QString());
    helpButtons_->setVisible(message_->isHidden());
    earlier_->setVisible(source.count() > 1);
    later_->setVisible(source.count() > 1);
    earlier_->setEnabled(source.index > 0);
    later_->setEnabled(source.index + 1 < source.count());
    presses_->setNum(game.pressCount());
    par_->setText(!par ? "–" : (par->shortest ? "" : "≤") + QString::number(par->length()));
    par_->setToolTip(par ? solutionText(*par) : QString());
    difficulty_->setCurrentIndex(static_cast<int>(play_.nextRecipe().difficulty));
    proofProgress_->refresh();
    dealProgress_->refresh();
    refreshHelp();
    refreshClock();
}

void PlayPanel::refreshHelp() {
    const Game& game = play_.game();
    const Guide* guide = play_.adviser().guide();
    const bool guides = guide && guide->isWinnable() && !game.isWon();
    say(witness_, guide && guide->witness()
                      ? witnessText(*guide->witness(), game.board(), game.puzzle().target,
                                    game.rules().colors())
                      : QString());

    const bool metered = guides && context_.settings.get(Settings::meter);
    meter_->setVisible(metered);
    say(meterText_, !metered ? QString()
                             : (guide->isShortest() ? tr("%1 left") : tr("At most %1 left"))
                                   .arg(pressesText(guide->pressesLeft())));
    if (metered) {
        meter_->setMaximum(std::max(play_.adviser().par()->length(), guide->pressesLeft()));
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

void PlayPanel::refreshClock() {
    timeBox_->setVisible(context_.settings.get(Settings::clock));
    time_->setText(timeText(play_.clock().milliseconds() / 1'000));
}

} // namespace lightsout
