#include "ui/modes/play/play_page.h"

#include "core/game/lamp_states.h"
#include "core/import/input.h"
#include "ui/look/announcement.h"
#include "ui/modes/daily_result.h"
#include "ui/modes/play/new_game_dialog.h"
#include "ui/modes/play/play_panel.h"
#include "ui/modes/play/play_scene.h"
#include "ui/modes/play/play_words.h"
#include "ui/modes/play/tool_strip.h"
#include "ui/modes/play/when_needed.h"
#include "ui/paint/press_picture.h"
#include "ui/share/share_dialog.h"
#include "ui/share/sharing.h"

#include <QEvent>

namespace lightsout {

PlayPage::PlayPage(Context& context, PlayController& play)
    : context_(context), play_(play), board_(new BoardView(context.look, BoardView::Input::Press)),
      goal_(new BoardCanvas(context.look)), guidance_(makeLabel({}, "lead")),
      guidanceBox_(boxed(row({pressShape_, {guidance_, 1}}, 10))), banner_(new WinBanner(context)),
      backToDesign_(onClick(makeButton(tr("Back to Design"), "design"), [this] { goOn(); })) {
    addCommands();
    guidance_->setAlignment(Qt::AlignCenter);
    guidanceBox_->layout()->setContentsMargins(10, 0, 10, 0);
    QLabel* goalCaption = makeLabel(tr("Goal"), "heading");
    goalCaption->setAlignment(Qt::AlignCenter);
    goal_->setMaximumWidth(lines(13));
    goal_->hugBoard();
    goalBox_ = boxed(column({nullptr, goalCaption, goal_, nullptr}));
    QLabel* awardCaption = makeLabel(tr("You have lit this pack’s stained glass."), "heading");
    awardCaption->setAlignment(Qt::AlignCenter);
    awardBox_ = boxed(column({{new QWidget, 1}, {award_, 4}, awardCaption, {new QWidget, 1}}));

    QFrame* top = boxed(row({{guidanceBox_, 1}, {banner_, 1}}));
    top->setMinimumHeight(lines(2.4) + 16); // so that the banner does not move the board
    stage_ = boxed(
        column({top,
                {row({{board_, 5}, {goalBox_, 2}, {awardBox_, 4}}, 14), 5},
                madeWhenNeeded<ToolStrip>(play_, [this] { return new ToolStrip(play_, *this); }),
                message_,
                {finale_, 4}},
               10));
    pictures_->setAccessibleName(tr("All the pictures"));
    arrange(column({stage_, cover_}),
            column({backToDesign_, {new PlayPanel(context, play_, *this), 1}}, 10));
    setFocusProxy(board_);

    connect(board_, &BoardView::activated, this, [this](int tile, bool secondary) {
        this->play(moveWith(play_.round().tool(), play_.game(), tile, secondary));
    });
    connect(board_, &BoardView::tagWanted, this,
            [this](int tile, int tag) { this->play(togglingTag(play_.game(), tile, tag)); });
    connect(board_, &BoardView::dragged, this, &PlayPage::crossLine);
    connect(&context.look, &Look::changed, this, &PlayPage::showPressShape);
    connect(banner_->nextButton(), &QPushButton::clicked, this, &PlayPage::goOn);
    onClick(cover_->beginButton(),
            [this] { play_.round().isPaused() ? play_.setPaused(false) : play_.putStoryAside(); });
    onClick(banner_->copyButton(), [this] {
        copyDailyResult(context_.book.progress(), dailyOf(play_.source()), context_.notices);
    });
    connect(&play_, &PlayController::puzzleChanged, this, &PlayPage::showPuzzle);
    connect(&play_, &PlayController::changed, this, &PlayPage::refresh);
    connect(&context.look, &Look::changed, this, &PlayPage::refresh);
    connect(&context.settings, &Settings::changed, this, &PlayPage::refresh);
    connect(&play_, &PlayController::leftHalfPlayed, this, [this] {
        context_.notices.post({tr("Last game unfinished."), false, tr("Go back to it"), [this] {
                                   play_.backToPrevious();
                                   emit switchTo(ModeId::Play);
                               }});
    });
    showPuzzle();
    emit play_.changed();
}

bool PlayPage::receive(const Source& source) {
    play_.open(source);
    return true;
}

void PlayPage::restore(Backup& backup) {
    if (backup.games)
        play_.restore(*backup.games);
}

bool PlayPage::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Hide)
        filler_->stop();
    if (type == QEvent::Hide || type == QEvent::WindowDeactivate)
        play_.setPresent(false);
    else if (type == QEvent::Show || (type == QEvent::WindowActivate && isVisible()))
        play_.setPresent(true);
    return Mode::event(event);
}

void PlayPage::addCommands() {
    const auto puzzle = [this] { return play_.game().puzzle(); };

    addCommand(Command::New, tr("New"), "plus", [this] {
        play_.open(Source::toDeal(play_.nextRecipe()));
    })->setToolTip(tr("Another puzzle like this one (Ctrl+N)"));
    addCommand(Command::NewGame, tr("More games…"), {}, [this] {
        chooseGame();
    })->setToolTip(tr("Other sizes, goals and rules (Ctrl+Shift+N)"));
    addCommand(Command::Previous, {}, {}, [this] { play_.backToPrevious(); });
    addCommand(Command::Nudge, tr("Nudge"), "nudge", [this] {
        if (const std::optional<int> told = play_.guided().toldTile();
            told && !play_.round().wantsHint())
            board_->moveCursor(*told);
        play_.askNudge();
    })->setToolTip(tr("A little help, and a little more each time (N)"));
    addCommand(Command::Hint, tr("Hint"), "hint", [this] {
        if (const std::optional<int> told = play_.guided().toldTile();
            told && play_.round().wantsHint())
            board_->moveCursor(*told);
        play_.askHint();
    })->setToolTip(tr("Ring the next tile to press (H)"));
    addCommand(Command::Pencil, {}, {}, [this] {
        const bool plans = play_.game().rules().isOrdered();
        play({plans ? Move::Kind::Plan : Move::Kind::Pencil, board_->pointedTile()});
    });
    addCommand(Command::Settle, tr("Settle the group"), {}, [this] {
        play_.playAll(play_.game().settlingMoves());
    })->setToolTip(tr("Press or cross out the rest of the group, as its tags say (G)"));
    addCommand(Command::Fill, tr("Fill in the obvious"), {}, [this] {
        filler_->start(context_.look.animates());
    })->setToolTip(tr("Take every step that one lamp forces. It costs no star (F)"));
    QAction* counts = addCommand(Command::Counts, tr("Count open tiles"), {}, [this] {
        context_.settings.set(Settings::counts, !context_.settings.get(Settings::counts));
    });
    counts->setToolTip(tr("Show on each lamp how many open tiles still reach it (C)"));
    counts->setCheckable(true);
    addCommand(Command::Try, {}, "flag", [this] {
        play({play_.game().isTrying() ? Move::Kind::Keep : Move::Kind::Try});
    })->setToolTip(tr("Play on in another ink, and then keep it or go back (Ctrl+T)"));
    addCommand(Command::GoBack, tr("Go back"), "undo", [this] {
        play({Move::Kind::GoBack});
    })->setToolTip(tr("Return to where you began to try (Backspace)"));
    addCommand(Command::Pause, {}, {}, [this] { play_.setPaused(!play_.round().isPaused()); });
    QAction* overlay = addCommand(Command::Solution, tr("Solution"), "eye",
                                  [this] { play_.setOverlay(!play_.round().showsOverlay()); });
    overlay->setToolTip(tr("Show every tile to press (S)"));
    overlay->setCheckable(true);
    addCommand(Command::Undo, tr("Undo"), "undo", [this] { play_.undo(); });
    addCommand(Command::Redo, {}, {}, [this] { play_.redo(); });
    addCommand(Command::Restart, tr("Restart"), "restart", [this] {
        play_.play({Move::Kind::Restart});
    })->setToolTip(tr("Back to the start; Undo takes it back (R)"));
    addCommand(Command::Copy, {}, {}, [=, this] { copyShareCode(puzzle(), context_.notices); });
    addCommand(Command::Share, {}, {}, [this] {
        if (!maySpoilGift(*play_.source().pack,
                          Shows::Everything)) // its previews show the goal and the key
            return;
        ShareDialog(context_.look, context_.settings, context_.notices, *play_.source().pack,
                    play_.source().index, this)
            .exec();
    });
    addCommand(Command::Save, {}, {}, [=, this] {
        const Pack pack{.puzzles = {puzzle()}};
        if (const QString path = askPuzzlePath(this, pack);
            !path.isEmpty() && savePack(pack, path, context_.notices))
            context_.settings.addRecentFile(path);
    });
    addCommand(Command::ToDesign, {}, {}, [=, this] {
        if (maySpoilGift({.puzzles = {puzzle()}}, Shows::Everything))
            emit handOver(ModeId::Design, Source::of(puzzle()));
    });
    addCommand(Command::ToSolve, {}, {}, [=, this] {
        Puzzle position = play_.game().position();
        if (play_.round().isGift()) { // Solve has no need of the surprise
            position = position.asSeen();
            position.picture = {};
            position.caption.message.clear();
        }
        if (!position.rules.hidesWires() ||
            maySpoilGift({.puzzles = {puzzle()}}, Shows::RulesAndGoal))
            emit handOver(ModeId::Solve, Source::of(position));
    });
}

bool PlayPage::maySpoilGift(const Pack& pack, Shows shows) {
    return play_.source().kind != Source::Kind::Opened ||
           (pack.puzzles.size() == 1 && play_.game().isWon()) ||
           maySpoil(pack, shows, context_.book.progress());
}

void PlayPage::play(Move move) {
    const Scene& shown = board_->scene();
    const bool isAdvised = shown.hint == move.tile || valueIn(shown.presses, move.tile) != 0;
    if (isBlockedByCross(play_.game(), move) && !isAdvised)
        context_.notices.post(
            {tr("That tile is crossed out. A right-click or X rubs the cross out.")});
    else if (const QString why = refusalText(play_.game(), move); !why.isEmpty())
        context_.notices.post({why});
    else
        play_.play(move);
}

void PlayPage::crossLine(int from, int to, bool isFirstMove) {
    if (const PlayTool tool = play_.round().tool();
        tool != PlayTool::Press && tool != PlayTool::Mark)
        return;
    if (isFirstMove) {
        dragCrosses_ = play_.game().marks()[from] == 0;
        dragHasPlayed_ = false;
    }
    dragHasPlayed_ |=
        play_.playAll(crossingLine(play_.game(), from, to, dragCrosses_), dragHasPlayed_);
}

void PlayPage::showPressShape() {
    const std::optional<Scene> shape = pressShape(play_.game().rules());
    pressShape_->setVisible(shape.has_value());
    pressShape_->setAccessibleName(tr("The shape of a press"));
    if (shape)
        pressShape_->setPixmap(
            thumbnail(*shape, context_.look.theme(), lines(2.4) + 14, devicePixelRatio()));
}

void PlayPage::chooseGame() {
    NewGameDialog dialog(context_, play_.recipeToEdit(), this);
    if (dialog.exec() == QDialog::Accepted)
        play_.open(Source::toDeal(dialog.recipe()));
}

void PlayPage::goOn() {
    if (const ModeId next = play_.goOn(); next != ModeId::Play)
        emit switchTo(next);
}

Scene PlayPage::scene() const {
    Scene scene = sceneOf(play_, context_.settings.get(Settings::counts));
    scene.spotlight.selected = filler_->lamp();
    return scene;
}

void PlayPage::showPuzzle() {
    const Puzzle& puzzle = play_.game().puzzle();
    board_->setScene(scene(), false);
    board_->turnToTheLights();
    showPressShape();
    goal_->setScene({puzzle.rules, puzzle.target}, false);

    const bool testing = play_.source().kind == Source::Kind::Playtest;
    backToDesign_->setVisible(testing);

    const QString next =
        play_.source().kind == Source::Kind::Dealt ? tr("Play another") : tr("Next");
    banner_->nextButton()->setText(testing ? tr("Back") : next);
    refreshCover();
    if (isVisible())
        setFocus();
}

void PlayPage::refreshCover() {
    const bool isCovered = play_.round().tellsStory() || play_.round().isPaused();
    if (play_.round().isPaused())
        cover_->tell(tr("Paused"), {}, tr("Go on"));
    else if (isCovered)
        cover_->tell(gameTitle(play_.round()), QString::fromStdString(play_.source().story()),
                     tr("Begin"));
    const bool offersNext = play_.game().isWon() && !play_.round().isGift();
    setFocusProxy(isCovered    ? cover_->beginButton()
                  : offersNext ? banner_->nextButton()
                               : static_cast<QWidget*>(board_));
    if (isCovered != cover_->isHidden())
        return;
    cover_->setVisible(isCovered);
    stage_->setHidden(isCovered);

    if (isVisible())
        setFocus();
}

void PlayPage::refresh() {
    const Game& game = play_.game();
    const Guide* guide = play_.guided().guide();
    const bool canHelp = !game.isWon() && (!guide || guide->isWinnable());
    const Coaching* coaching = play_.guided().coaching();
    action(Command::Nudge)->setEnabled(canHelp && play_.round().offersNudges());
    action(Command::Hint)->setEnabled(canHelp);
    action(Command::Pencil)->setEnabled(!game.isWon());
    action(Command::Settle)->setEnabled(!game.settlingMoves().empty());
    action(Command::Fill)->setEnabled(filler_->canStart());
    action(Command::Counts)->setEnabled(showsLampStates(game.puzzle()) && !game.isWon());
    action(Command::Counts)->setChecked(context_.settings.get(Settings::counts));
    action(Command::Try)->setEnabled(!game.isWon());
    action(Command::Try)->setIconText(game.isTrying() ? tr("Keep") : tr("Try from here"));
    action(Command::GoBack)->setEnabled(game.allows({Move::Kind::GoBack}));
    action(Command::Pause)->setEnabled(!game.isWon() && !play_.round().tellsStory());
    action(Command::Solution)
        ->setEnabled(canHelp || play_.guided().hasShorterWay() || play_.guided().offersCrux());
    action(Command::Solution)->setChecked(play_.round().showsOverlay());
    action(Command::Undo)->setEnabled(game.canUndo());
    action(Command::Redo)->setEnabled(game.canRedo());
    action(Command::Restart)->setEnabled(game.allows({Move::Kind::Restart}));
    action(Command::Previous)->setEnabled(play_.hasPrevious());

    board_->setScene(scene());
    board_->setInput(play_.round().tool() == PlayTool::Press ? BoardView::Input::Press
                                                             : BoardView::Input::Note);
    if (coaching && play_.guided().rung() > Rung::Track)
        board_->reveal(coaching->tip.tile);
    guidance_->setText(guidance(play_));
    setRole(guidance_, guide && !guide->isWinnable() ? "bad" : coaching ? "" : "lead");
    setRole(guidanceBox_, coaching ? "coach" : "");
    refreshBanner();
    refreshCover();
    speak(game.isWon()
              ? banner_->asText() + ' ' +
                    QString::fromStdString(
                        game.puzzle().caption.message +
                        (play_.showsFinale() ? ' ' + play_.source().pack->greetings.closing : ""))
              : spokenGuidance(play_));
}

void PlayPage::speak(const QString& text) {
    if (std::exchange(spoken_, text) != text && !text.isEmpty() && isVisible())
        announce(this, text.trimmed());
}

void PlayPage::refreshBanner() {
    const bool won = play_.game().isWon();
    const bool isGift = play_.round().isGift();
    message_->setText(won && isGift ? QString::fromStdString(play_.game().puzzle().caption.message)
                                    : QString());
    if (won)
        banner_->showWin(play_);
    else if (banner_->nextButton()->hasFocus())
        board_->setFocus();
    const bool showsAward = play_.hasCompletedPack() && !play_.showsFinale();
    if (showsAward)
        award_->showPack(*play_.source().pack, play_.source().count());
    awardBox_->setVisible(showsAward);
    goalBox_->setVisible(play_.game().puzzle().showsGoal() && !showsAward);
    if (play_.showsFinale()) {
        pictures_->showPack(play_.source().pack);
        closing_->setText(QString::fromStdString(play_.source().pack->greetings.closing));
    }
    finale_->setVisible(play_.showsFinale());

    const bool isAlone = play_.source().kind == Source::Kind::Opened && play_.source().count() == 1;
    banner_->nextButton()->setHidden((isGift && isAlone) || play_.showsFinale());
    const bool justWon = won && banner_->isHidden();
    guidanceBox_->setHidden(won);
    banner_->setVisible(won);
    if (justWon && board_->hasFocus() &&
        !isGift) // in a gift, one more Space would take the message away
        banner_->nextButton()->setFocus();
}

} // namespace lightsout
