#include "ui/modes/solve/solve_page.h"

#include "core/algebra/echelon.h"
#include "core/answer/guide.h"
#include "core/board/limits.h"
#include "core/edit/free_board.h"
#include "ui/intake/images.h"
#include "ui/look/question.h"
#include "ui/modes/solve/color_card.h"
#include "ui/modes/solve/rule_keeper.h"
#include "ui/modes/solve/screen_capture.h"
#include "ui/share/share_dialog.h"
#include "ui/words/error_text.h"
#include "ui/words/rules_words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHideEvent>
#include <QWindow>

namespace lightsout {

SolvePage::SolvePage(Context& context, SolveController& solve)
    : context_(context), solve_(solve),
      board_(new BoardView(context.look, BoardView::Input::Paint)), painting_(new Painting(board_)),
      pane_(new CornerPane(context.look)),
      rules_(new RulesEditor(context.look, &context.settings)) {
    solve_.askBeforeDroppingWiring([this] { return mayDropWiring(); });
    addCommands();
    screen_->setAccessibleName(screen_->text());
    sources_ =
        boxed(row({screen_, views_, nullptr,
                   onClick(makeButton(tr("Paste"), "paste"), [this] { emit pasteRequested(); }),
                   onClick(makeButton(tr("Open…")), [this] { emit openRequested(); }),
                   onClick(makeIconButton(tr("Clear the board"), "trash"),
                           [this] { action(Command::New)->trigger(); })},
                  4));
    aim_->setPlaceholderText(tr("Not said yet"));
    instruction_->setAlignment(Qt::AlignCenter);
    instruction_->setMinimumHeight(lines(3)); // so that the board stays put
    teach_->setToolTip(tr("For a puzzle whose rules you do not know: press things in your game, "
                          "and click what changed"));
    onClick(teach_, [this] { beginTeaching(); });
    boardParts_ = {
        boxed(column(
            {instruction_, new ColorCard(solve_), {board_, 1}, {pane_, 1}, makeReadingRow()}, 8)),
        boxed(makePanel())};
    arrange(column({sources_, {boardParts_[0], 1}, {textBox_, 1}, {watch_, 1}}, 8),
            column({boardParts_[1], textBox_->verdict(), watch_->notes()}));
    setFocusProxy(board_);
    connectEditors();
    connectPane();
    connect(&solve_, &SolveController::changed, this, &SolvePage::refresh);
    connect(watch_, &WatchStage::startedOrStopped, this, &SolvePage::refresh);
    connect(views_, &Segments::chosen, this,
            [this](int index) { solve_.setView(static_cast<View>(index)); });
    emit solve_.answerChanged();
    emit solve_.changed();
}

Mode::Reply SolvePage::take(const Incoming& incoming) {
    watch_->stop();
    return intake_.take(incoming) ? Reply::Taken : Reply::Refused;
}

void SolvePage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) // a window that is only minimized is out of the game's way
        watch_->stop();
}

/// Watches the screen where that is allowed, and otherwise asks the desktop for one capture.
QPushButton* SolvePage::makeScreenButton() {
    if (canWatchScreen()) {
        QPushButton* watch = makeButton(tr("Watch my game"), "screen");
        watch->setToolTip(tr("Show the next press on a game that is on your screen"));
        return onClick(watch, [this] { watch_->start(solve_.copied().setUp().rules); });
    }
    auto* portal = new PortalCapture(this);
    connect(portal, &PortalCapture::captured, this,
            [this](const QImage& image) { intake_.take({image}); });
    connect(portal, &PortalCapture::failed, this, [this] {
        context_.notices.post(
            {.text = tr("The desktop gave no screenshot. Take one yourself, and paste it here."),
             .isRefusal = true});
    });
    QPushButton* capture =
        onClick(makeButton(tr("Capture the screen"), "screen"), [portal] { portal->ask(); });
    if (!capturesByPortal())
        capture->hide();
    return capture;
}

void SolvePage::addCommands() {
    addCommand(Command::New, {}, {}, [this] { intake_.clear(); });
    addCommand(Command::Undo, {}, {}, [this] { solve_.undo(); });
    addCommand(Command::Redo, {}, {}, [this] { solve_.redo(); });
    addCommand(Command::Restart, {}, {}, [this] { solve_.untickAll(); });
    addCommand(Command::Hint, tr("Done, next press"), "check", [this] {
        if (const std::optional<int> step = solve_.checklist().nextStep())
            solve_.tick(*step, true);
    })->setToolTip(tr("Tick off the press that is selected in the list (H)"));
    addCommand(Command::Copy, tr("Copy"), {}, [this] {
        QGuiApplication::clipboard()->setText(solve_.asText());
        context_.notices.post({tr("The board and its presses were copied as text.")});
    });
    addCommand(Command::Share, {}, {}, [this] {
        ShareDialog(context_.look, context_.settings, context_.notices,
                    {.puzzles = {solve_.copied().whole()}}, 0, this)
            .exec();
    });
    addCommand(Command::ToDesign, tr("Design"), {}, [this] {
        emit handOver(ModeId::Design, Source::of(solve_.copied().whole()));
    })->setToolTip(tr("Send this board to Design"));
}

QLayout* SolvePage::makeReadingRow() {
    wholeImage_->setCheckable(true);
    onClick(swap_, [this] {
        std::vector<int> order = sequence(solve_.rules().colors());
        std::swap(order.front(), order.back());
        solve_.change([&](CopiedBoard& copied) {
            const Board target = copied.puzzle().target;
            copied.renumber(order);
            copied.setTarget(target);
        });
    });
    onClick(moreColors_, [this] {
        solve_.change([](CopiedBoard& copied) { copied.readInColors(copied.moreColorsSeen()); });
    });
    onClick(otherGrid_, [this] { solve_.change(&CopiedBoard::takeNextSighting); });
    otherGrid_->setToolTip(tr("The image has more than one. Read the next."));
    connect(fromOne_, &QCheckBox::clicked, this, [this](bool on) {
        intake_.countFromOne(on);
        refreshReading();
    });
    clicks_->button(0)->setToolTip(tr("A click changes a tile"));
    clicks_->button(1)->setToolTip(tr("A click ticks off a press"));
    QSizePolicy keepsRoom =
        clicks_->sizePolicy(); // so that the board stays put as answers come and go
    keepsRoom.setRetainSizeWhenHidden(true);
    clicks_->setSizePolicy(keepsRoom);
    connect(clicks_, &Segments::chosen, this,
            [this](int index) { solve_.setFollowing(index == 1); });
    return row(
        {clicks_, {reading_, 100}, nullptr, fromOne_, moreColors_, otherGrid_, swap_, wholeImage_},
        4);
}

QBoxLayout* SolvePage::makePanel() {
    QPushButton* play = onClick(makeButton(tr("Play")), [this] {
        emit handOver(ModeId::Play, Source::of(solve_.copied().whole()));
    });
    play->setToolTip(tr("Send this board to Play"));
    play->setAccessibleName(play->toolTip());
    answer_ = new AnswerCard(solve_, action(Command::Hint));
    connect(answer_, &AnswerCard::teachingRequested, this, &SolvePage::beginTeaching);
    handOvers_ =
        boxed(row({buttonFor(action(Command::Copy)), play, buttonFor(action(Command::ToDesign))}));

    return column({labelled(tr("Goal"), aim_),
                   rules_,
                   teaching_,
                   {boxed(column({{answer_, 1}})), 1},
                   wiring_,
                   new RuleKeeper(context_, solve_),
                   handOvers_,
                   teach_});
}

void SolvePage::connectEditors() {
    connect(painting_, &Painting::moved, this, [this] { board_->setScene(scene(), false); });
    connect(painting_, &Painting::finished, this,
            [this](const Board& board) { solve_.paint(board, board_->cursorTile()); });
    connect(rules_, &RulesEditor::edited, this, [this](const Rules& rules) {
        solve_.change([&](CopiedBoard& copied) { copied.setRules(rules); });
    });
    connect(rules_, &RulesEditor::presetChosen, this, [this](const Preset& preset) {
        solve_.change([&](CopiedBoard& copied) {
            copied.setGoalOf(preset);
            copied.confirmGoal();
        });
    });
    connect(board_, &BoardView::activated, this, [this](int position, bool secondary) {
        if (solve_.isFollowing())
            solve_.tickAt(position);
        else if (awaitsPress())
            solve_.change([&, board = solve_.board()](CopiedBoard& copied) {
                copied.setBoard(board);
                copied.teachPress(position, secondary);
            });
    });
    connect(aim_, &QComboBox::activated, this, [this](int index) {
        const auto aim = static_cast<Aim>(index);
        solve_.change([&](CopiedBoard& copied) {
            copied.setAim(aim);
            copied.confirmGoal();
        });
        if (aim == Aim::Painted)
            solve_.setView(View::Goal);
    });
}

void SolvePage::connectPane() {
    onClick(wholeImage_, [this] { refresh(); });
    connect(pane_, &CornerPane::cornersMoved, this, [this](const Quad& corners) {
        solve_.change([&](CopiedBoard& copied) {
            if (copied.screenshot())
                copied.placeGrid(corners);
        });
    });
    connect(pane_, &CornerPane::tileClicked, this, [this](int tile) {
        if (solve_.isFollowing())
            return solve_.tickAt(tile);
        solve_.change([&](CopiedBoard& copied) {
            const Puzzle& puzzle = copied.puzzle();
            if (copied.isKnown())
                copied.setBoard(Stroke(puzzle.rules, puzzle.start, {}, tile, false).result(), tile);
        });
    });
}

bool SolvePage::mayDropWiring() {
    return ask(this, tr("Taught wiring"),
               solve_.copied().isHalfTaught()
                   ? tr("Your game is only half taught. Discard what you have taught so far?")
                   : tr("The wiring that you taught is not kept. To keep it, cancel and give it a "
                        "name under the table."),
               {tr("Discard")}) == 0;
}

/// Begins teaching with the current tiles if only their wiring is missing, or else afresh.
void SolvePage::beginTeaching() {
    context_.notices.moveOn();
    wiring_->open();
    solve_.change([](CopiedBoard& copied) {
        const bool isSeen = copied.screenshot() && copied.isKnown() &&
                            copied.puzzle().rules.area() <= limits::freeTiles;
        if (!copied.lacksWiring() && !isSeen) {
            const Rules things = *Rules::make(freeBoard(5, 0));
            copied.takeBoard(things, things.blank());
        }
        copied.beginTeaching(Rules(copied.puzzle().rules));
    });
    solve_.setView(View::Board);
    board_->setFocus();
}

bool SolvePage::awaitsPress() const {
    const std::optional<Teaching>& teaching = solve_.copied().teaching();
    return teaching && teaching->stage == Teaching::Stage::Press && solve_.view() == View::Board;
}

void SolvePage::refreshTeaching() {
    const CopiedBoard& copied = solve_.copied();
    const std::optional<Teaching>& teaching = copied.teaching();
    say(instruction_, teaching_->instruction());
    teach_->setHidden(teaching.has_value());

    rules_->setHidden(teaching.has_value());
    answer_->setVisible(!teaching || (teaching->stage == Teaching::Stage::Press &&
                                      (!teaching->seen.empty() || solve_.solution())));
    const bool isWhole = !copied.isHalfTaught() && !copied.needsWinner();
    handOvers_->setVisible(isWhole);
    for (const Command command : {Command::ToDesign, Command::Share})
        action(command)->setEnabled(isWhole);
    wiring_->setRules(copied.lacksWiring() ? Rules() : solve_.rules(),
                      teaching ? teaching->unseen(solve_.rules()) : Board());
}

void SolvePage::refresh() {
    refreshTakeover();
    if (boardParts_[0]->isHidden())
        return;
    refreshView();
    refreshTeaching();
    const bool presses = awaitsPress() || solve_.isFollowing();
    painting_->setEnabled(!presses);
    board_->setInput(presses ? BoardView::Input::Press : BoardView::Input::Paint);
    clicks_->setVisible(solve_.canFollow());
    clicks_->setCurrent(solve_.isFollowing() ? 1 : 0);
    rules_->setRules(solve_.rules());
    rules_->preferPreset(solve_.copied().game());
    aim_->setItemText(static_cast<int>(Aim::AllOff), allOffText(solve_.rules()));
    aim_->setItemText(static_cast<int>(Aim::OneColor), sameText(solve_.rules()));
    aim_->setCurrentIndex(solve_.copied().needsWinner() ? -1
                                                        : static_cast<int>(solve_.copied().aim()));
    painting_->setBoard(solve_.rules(), solve_.paintedBoard());
    board_->setScene(scene(), false);
    refreshPane();
    refreshReading();
    action(Command::Undo)->setEnabled(solve_.canUndo());
    action(Command::Redo)->setEnabled(solve_.canRedo());
    action(Command::Hint)->setEnabled(!solve_.checklist().pressesLeft().isBlank());
}

/// The text box or the watch may take the place of the board and its panel.
void SolvePage::refreshTakeover() {
    const bool isWatching = watch_->isWatching();
    const bool isMending = solve_.textToMend() && !isWatching;
    const bool showsBoard = !isWatching && !isMending;
    const bool changesOver = isMending == textBox_->isHidden() || isWatching == watch_->isHidden();
    for (QWidget* part : boardParts_)
        part->setVisible(showsBoard);
    for (QWidget* part : {static_cast<QWidget*>(textBox_), textBox_->verdict()})
        part->setVisible(isMending);
    for (QWidget* part : {static_cast<QWidget*>(watch_), watch_->notes()})
        part->setVisible(isWatching);
    sources_->setHidden(isWatching);
    action(Command::Copy)->setEnabled(showsBoard);
    for (const Command command : {Command::New, Command::Restart})
        action(command)->setEnabled(!isWatching);
    if (!showsBoard) {
        views_->hide();
        for (const Command command :
             {Command::Hint, Command::Undo, Command::Redo, Command::Share, Command::ToDesign})
            action(command)->setEnabled(false);
    }
    if (!changesOver)
        return;
    QWidget* inPlaceOfBoard = isWatching ? static_cast<QWidget*>(watch_) : textBox_;
    setFocusProxy(showsBoard ? board_ : inPlaceOfBoard);
    if (isVisible())
        setFocus();
}

void SolvePage::refreshView() {
    for (const View view : {View::Goal, View::Screenshot})
        views_->button(static_cast<int>(view))->setVisible(solve_.offers(view));
    views_->setCurrent(static_cast<int>(solve_.view()));
    views_->setVisible(solve_.offers(View::Goal) || solve_.offers(View::Screenshot));

    screen_->setText(views_->isHidden() ? screen_->accessibleName()
                                        : QString()); // for want of room
    const bool showsImage = solve_.view() == View::Screenshot;
    QWidget* shown = showsImage ? static_cast<QWidget*>(pane_) : board_;
    const bool hadFocus = hasFocus();
    setFocusProxy(shown);
    shown->show();
    if (hadFocus)
        shown->setFocus();
    board_->setHidden(showsImage);
    pane_->setVisible(showsImage);
}

void SolvePage::refreshPane() {
    const std::optional<Screenshot>& screenshot = solve_.copied().screenshot();
    if (const auto image = screenshot ? screenshot->image : nullptr;
        std::exchange(imageInPane_, image) != image)
        pane_->setImage(image ? viewOf(image->shown).copy() : QImage());
    if (!solve_.offers(View::Screenshot))
        return;
    Scene over = scene();
    // The overlay shows the board as in the image, whatever is ticked off.
    over.board = screenshot->isRead() ? solve_.copied().puzzle().start : Board();
    pane_->setReading(screenshot->sighting.corners, std::move(over));
    if (wholeImage_->isChecked() || !screenshot->isRead())
        pane_->setViewport(pane_->image().rect());
    else if (screenshot->grid == Screenshot::Grid::Found)
        pane_->closeIn();
}

void SolvePage::refreshReading() {
    const CopiedBoard& copied = solve_.copied();
    const bool isRead = copied.screenshot() && copied.isKnown();
    say(reading_, readingText());
    fromOne_->setVisible(copied.text().counted.has_value());
    fromOne_->setChecked(copied.text().counted && copied.text().counted->choices.fromOne);
    moreColors_->setVisible(copied.moreColorsSeen() > 0);
    moreColors_->setText(tr("Use %n colours", nullptr, copied.moreColorsSeen()));
    swap_->setVisible(copied.text().guessedOn ||
                      (isRead && solve_.rules().colors() == 2 && moreColors_->isHidden()));
    wholeImage_->setVisible(isRead && solve_.view() == View::Screenshot);
    otherGrid_->setVisible(isRead && !copied.screenshot()->others.empty());
}

QString SolvePage::readingText() const {
    const CopiedBoard& copied = solve_.copied();
    if (copied.text().guessedOn)
        return tr("“%1” was read as lit. Wrong way round?")
            .arg(QString::fromStdString(*copied.text().guessedOn));
    if (solve_.view() == View::Goal)
        return tr("Click tiles to set the goal.");
    if (solve_.isFollowing())
        return solve_.checklist().nextStep()
                   ? tr("Press a marked tile in your game, and click it here.")
                   : tr("Not won in your game? Then a tile or a rule differs.");
    if (!copied.screenshot())
        return solve_.canFollow() ? tr("A click changes a tile.") : QString();
    if (const GridAnswer* missing = solve_.missingGrid())
        return errorText(missing->error()) + ' ' + tr("Set the size, or drag the four corners.");
    if (!copied.isKnown())
        return tr("Looking for the grid…");
    const TileReading& reading = copied.screenshot()->reading;

    if (!copied.screenshot()->sighting.hasSureEdges && !reading.doubtful.isBlank())
        return tr("Where the board ends is not plain to see. Check the size, or drag the corners.");
    if (reading.palette.empty())
        return (reading.colorsSeen == 1
                    ? tr("All tiles look alike.")
                    : tr("The tiles show %n colours.", nullptr, reading.colorsSeen)) +
               ' ' + tr("Check the number of colours, and each tile.");
    if (reading.isPicture && !reading.doubtful.isBlank())
        return tr("Which are backs is in doubt. Check the size, and click until just the backs "
                  "have a dark chip.");
    if (const int doubts = reading.doubtful.sum(); doubts > 0 && !solve_.suspects())
        return tr("In doubt: %1. Click a tile to correct it.").arg(tilesText(doubts));
    return tr("Click a tile to correct it, or drag the corners.");
}

Scene SolvePage::scene() const {
    Scene scene{.rules = solve_.rules(),
                .board = painting_->shown(),
                .numbered = true,
                .showsSecrets = true};
    if (const std::optional<Teaching>& teaching = solve_.copied().teaching()) {
        scene.roomy = true; // for wires that are yet to come
        if (awaitsPress())
            scene.unseen = teaching->unseen(scene.rules);
        if (teaching->stage == Teaching::Stage::Changes)
            scene.spotlight.selected = teaching->pressed;
    }
    if (solve_.view() != View::Goal)
        scene.suspects = solve_.copied().doubts();
    const CopyAnswer* answer = solve_.answer();
    if (!answer || solve_.view() == View::Goal || painting_->isUnderWay())
        return scene;
    scene.presses = solve_.checklist().pressesLeft();
    scene.order = solve_.checklist().orderLeft();
    if (solve_.isFollowing() || solve_.copied().teaching())
        scene.hint = scene.order.empty() ? firstPress(scene.presses) : scene.order.front();
    if (solve_.isFollowing() && scene.order.empty())
        scene.standing = solve_.checklist().ticked();
    if (const Suspects* suspects = solve_.suspects()) {
        scene.suspects = solve_.showsProof() ? Board() : suspects->steps;
        scene.witness = solve_.showsProof() ? *answer->witness : Board();
    } else if (!solve_.copied().teaching() && !solve_.copied().isBeingClickedIn()) {
        scene.witness = answer->witness.value_or(Board());
    }
    return scene;
}

} // namespace lightsout
