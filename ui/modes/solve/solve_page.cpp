#include "ui/modes/solve/solve_page.h"

#include "core/board/limits.h"
#include "core/game/guide.h"
#include "ui/modes/sharing.h"
#include "ui/modes/solve/answer_card.h"
#include "ui/services/error_text.h"
#include "ui/services/images.h"
#include "ui/services/wording.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QWindow>

namespace lightsout {

using Aim = SolveController::Aim;

SolvePage::SolvePage(Context& context)
    : context_(context), solve_(context, this),
      board_(new BoardView(context.look, BoardView::Input::Paint)), painting_(new Painting(board_)),
      pane_(new CornerPane(context.look)),
      views_(new Segments({tr("Board"), tr("Goal"), tr("Image")})),
      rules_(new RulesEditor(context.look, true)),
      aim_(makeComboBox(tr("Goal"),
                        {tr("All off"), tr("All on"), tr("Any one colour"), tr("Painted")})),
      swapFirst_(makeSpinBox(tr("Value to swap"), 0, 1)),
      swapSecond_(makeSpinBox(tr("Value to swap it with"), 0, 1)) {
    addCommands();
    QLayout* sources =
        row({views_, nullptr,
             onClick(makeButton(tr("Paste"), "paste"), [this] { emit pasteRequested(); }),
             onClick(makeButton(tr("Open…")), [this] { emit openRequested(); }),
             onClick(makeIconButton(tr("Clear the board"), "trash"),
                     [this] { action(Command::New)->trigger(); })},
            4);
    arrange(column({sources, {board_, 1}, {pane_, 1}, makeReadingRow()}, 8), makePanel());
    setFocusProxy(board_);
    connectScreenshot();

    connect(&solve_, &SolveController::changed, this, &SolvePage::refresh);
    connect(views_, &Segments::chosen, this, &SolvePage::refresh);
    connect(painting_, &Painting::moved, this, [this] { board_->setScene(scene(), false); });
    connect(painting_, &Painting::finished, this, [this](const Board& board) {
        screenshot_.trust(board_->cursorTile());
        if (views_->current() == GoalTab)
            solve_.setTarget(board);
        else
            solve_.setBoard(board);
    });
    connect(rules_, &RulesEditor::edited, this, &SolvePage::changeRules);
    connect(rules_, &RulesEditor::presetChosen, this, [this](const Preset& preset) {
        const bool painted = preset.goal == Goal::Match && !preset.target;
        solve_.setAim(painted ? Aim::Painted : Aim::AllOff);
        solve_.setPuzzle(withGoalOf(solve_.puzzle(), preset));
    });
    connect(aim_, &QComboBox::activated, this, [this](int index) {
        views_->setCurrent(static_cast<Aim>(index) == Aim::Painted ? GoalTab : views_->current());
        solve_.setAim(static_cast<Aim>(index));
    });
    refresh();
}

bool SolvePage::receive(const Source& source) {
    guessedOn_.reset();
    load({.puzzles = {source.puzzle()}}, 0, false);
    return true;
}

Mode::Reply SolvePage::take(const Incoming& incoming) {
    guessedOn_.reset();
    Choices choices = incoming.choices.value_or(Choices());
    choices.mayGuess = true;
    if (!incoming.choices)
        choices.preset.spec = solve_.rules().spec();
    if (incoming.image.isNull())
        return readText(incoming.bytes, choices);
    if (const Result<Pack> blank = puzzlesOf({}, choices); blank && incoming.choices)
        solve_.setPuzzle(blank->puzzles[0]);
    screenshot_.load(incoming.image, solve_.rules());
    pane_->setImage(screenshot_.image());
    views_->setCurrent(ScreenshotTab);
    refresh();
    return Reply::Taken;
}

void SolvePage::addCommands() {
    addCommand(Command::New, {}, {}, [this] {
        receive(
            Source::of({solve_.rules(), solve_.rules().blank(), solve_.history().puzzle().target}));
    });
    addCommand(Command::Undo, {}, {}, [this] { solve_.undo(); });
    addCommand(Command::Redo, {}, {}, [this] { solve_.redo(); });
    addCommand(Command::Restart, {}, {}, [this] { solve_.untickAll(); });
    addCommand(Command::Hint, tr("Done, next press"), "check", [this] {
        if (const std::optional<int> tile = firstPress(solve_.pressesLeft()))
            solve_.tick(*tile, true);
    })->setToolTip(tr("Tick off the ringed press (H)"));
    addCommand(Command::Copy, tr("Copy"), {}, [this] {
        QGuiApplication::clipboard()->setText(solve_.asText());
        context_.notices.post({tr("The board and its presses were copied as text.")});
    });
    addCommand(Command::Export, {}, {}, [this] {
        exportWithDialog(
            this,
            {solve_.puzzle(), solve_.solution() ? std::optional(*solve_.solution()) : std::nullopt},
            context_.notices);
    });
    addCommand(Command::ToDesign, tr("Design"), {}, [this] {
        emit handOver(ModeId::Design, Source::of(solve_.puzzle()));
    })->setToolTip(tr("Send this board to Design"));
}

QLayout* SolvePage::makeReadingRow() {
    swapSecond_->setValue(1);
    wholeImage_->setCheckable(true);
    onClick(swap_, [this] {
        solve_.setBoard(withValuesSwapped(solve_.rules(), solve_.history().puzzle().start,
                                          swapFirst_->value(), swapSecond_->value()));
    });
    onClick(useSize_, [this] {
        if (const Result<Rules> rules =
                Rules::make(resized(solve_.rules().spec(), *screenshot_.likelySize())))
            changeRules(*rules);
    });
    return row({{reading_, 1}, useSize_, swapFirst_, swapSecond_, swap_, wholeImage_}, 4);
}

QBoxLayout* SolvePage::makePanel() {
    auto* onTop = new QCheckBox(tr("Keep the window on top"));
    connect(onTop, &QCheckBox::toggled, this,
            [this](bool on) { window()->windowHandle()->setFlag(Qt::WindowStaysOnTopHint, on); });
    QPushButton* play = onClick(makeButton(tr("Play")), [this] {
        emit handOver(ModeId::Play, Source::of(solve_.puzzle()));
    });
    play->setToolTip(tr("Send this board to Play"));
    play->setAccessibleName(play->toolTip());
    return column(
        {labelled(tr("Goal"), aim_),
         rules_,
         {new AnswerCard(solve_, action(Command::Hint)), 1},
         row({buttonFor(action(Command::Copy)), play, buttonFor(action(Command::ToDesign))}),
         onTop});
}

void SolvePage::connectScreenshot() {
    const auto frame = [this] {
        if (wholeImage_->isChecked() || screenshot_.failure())
            pane_->setViewport(screenshot_.image().rect());
        else
            pane_->closeIn();
    };
    onClick(wholeImage_, frame);
    connect(&screenshot_, &Screenshot::read, &solve_, &SolveController::setBoard);
    connect(&screenshot_, &Screenshot::located, this, [this, frame] {
        if (screenshot_.failure()) // the last board's answer must not pass for this one's
            solve_.setBoard(solve_.rules().blank());
        refresh();
        frame();
    });
    connect(pane_, &CornerPane::cornersMoved, &screenshot_, &Screenshot::setCorners);
    connect(pane_, &CornerPane::tileClicked, this, [this](int tile) {
        screenshot_.trust(tile);
        solve_.setBoard(
            Stroke(solve_.rules(), solve_.history().puzzle().start, {}, tile, false).result());
    });
}

Mode::Reply SolvePage::readText(const QByteArray& bytes, const Choices& choices) {
    const Result<Input> input = readInput(bytes, choices);
    if (!input && isQuestion(input.error().fault)) {
        ask(input.error(), bytes, choices);
        return Reply::Taken;
    }
    Result<Pack> pack = input ? puzzlesOf(*input, choices) : input.error();
    // The holes or links in force may have been another board's.
    if (input && !pack && pack.error().fault == Fault::CannotResize)
        pack = puzzlesOf(*input, {.rules = {.colors = choices.colors()}});
    if (const std::optional<Error> error = pack ? checkShowable(*pack) : pack.error()) {
        context_.notices.refuse(*error);
        return Reply::Refused;
    }
    guessedOn_ = input->guessedOn;
    const bool namesGoal = input->boards.empty() || !input->targets.empty() || choices.goal ||
                           choices.target || choices.preset.goal != Goal::AllOff;
    load(*pack, 0, !namesGoal);
    if (guessedOn_) { // it was read as the highest value
        swapFirst_->setValue(0);
        swapSecond_->setValue(swapSecond_->maximum());
    }
    return Reply::Taken;
}

/// Names the doubt, and offers the likely answer as a button.
void SolvePage::ask(const Error& question, const QByteArray& bytes, Choices choices) {
    QString answer;
    if (question.fault == Fault::ValueNeedsColors) {
        const int value = parseNumber(question.details[1]).value_or(limits::mostColors);
        if (value >= limits::mostColors)
            return context_.notices.refuse(question);
        choices.rules.colors = value + 1;
        answer = tr("Use %n colours", nullptr, value + 1);
    } else if (const Result<Size> size = parseSize(question.details.back())) {
        choices.rules.size = *size;
        answer = tr("Read as %1").arg(sizeText(*size));
    }
    context_.notices.post(
        {errorText(question), false, answer, [=, this] { readText(bytes, choices); }, true});
}

void SolvePage::load(const Pack& pack, int index, bool keepsGoal) {
    Puzzle puzzle = pack.puzzles[index];
    if (keepsGoal)
        puzzle.target = underRules(solve_.history().puzzle(), puzzle.rules).target;
    screenshot_.clear();
    pane_->setImage({});
    views_->setCurrent(BoardTab);
    solve_.setPuzzle(puzzle);
    if (const int count = static_cast<int>(pack.puzzles.size()); count > 1)
        context_.notices.post({tr("This is board %1 of %2.").arg(index + 1).arg(count), false,
                               tr("Next board"),
                               [=, this] { load(pack, (index + 1) % count, keepsGoal); }, true});
}

void SolvePage::changeRules(const Rules& rules) {
    solve_.setPuzzle(underRules(solve_.history().puzzle(), rules));
}

void SolvePage::refresh() {
    const Rules rules = solve_.rules();
    screenshot_.setRules(rules);
    const bool paintsGoal = solve_.aim() == Aim::Painted;
    views_->button(GoalTab)->setVisible(paintsGoal);
    views_->button(ScreenshotTab)->setVisible(!screenshot_.isEmpty());
    if (views_->button(views_->current())->isHidden())
        views_->setCurrent(BoardTab);
    views_->setVisible(paintsGoal || !screenshot_.isEmpty());
    const bool showsImage = views_->current() == ScreenshotTab;
    QWidget* shown = showsImage ? static_cast<QWidget*>(pane_) : board_;
    const bool hadFocus = hasFocus();
    setFocusProxy(shown);
    shown->show();
    if (hadFocus)
        shown->setFocus();
    board_->setHidden(showsImage);
    pane_->setVisible(showsImage);

    rules_->setRules(rules);
    aim_->setCurrentIndex(static_cast<int>(solve_.aim()));
    painting_->setBoard(rules,
                        views_->current() == GoalTab ? solve_.puzzle().target : solve_.board());
    board_->setScene(scene(), false);
    if (showsImage) {
        Scene over = scene();
        over.board = solve_.history().puzzle().start; // as in the image, whatever is ticked off
        pane_->setReading(screenshot_.corners(), screenshot_.failure() ? Scene{rules} : over);
    }

    say(reading_, readingText());
    const bool canSwap = guessedOn_ || (!screenshot_.isEmpty() && !screenshot_.failure());
    swap_->setVisible(canSwap);
    for (QSpinBox* value : {swapFirst_, swapSecond_}) {
        value->setMaximum(rules.colors() - 1);
        value->setVisible(canSwap && rules.colors() > 2);
    }
    wholeImage_->setVisible(showsImage && !screenshot_.failure());
    useSize_->setVisible(screenshot_.likelySize().has_value());
    useSize_->setText(tr("Try %1").arg(sizeText(screenshot_.likelySize().value_or(Size()))));
    action(Command::Undo)->setEnabled(solve_.history().canUndo());
    action(Command::Redo)->setEnabled(solve_.history().canRedo());
    action(Command::Hint)->setEnabled(!solve_.pressesLeft().isBlank());
}

QString SolvePage::readingText() const {
    if (guessedOn_)
        return tr("“%1” was read as lit. Wrong way round?")
            .arg(QString::fromStdString(*guessedOn_));
    if (views_->current() == GoalTab)
        return tr("Click tiles to set the goal.");
    if (screenshot_.isEmpty())
        return {};
    if (screenshot_.isSearching())
        return tr("Looking for the grid…");
    if (screenshot_.failure())
        return errorText(*screenshot_.failure()) + ' ' +
               tr("Set the size, or drag the four corners.");
    if (const int doubts = screenshot_.doubtful().sum())
        return tr("In doubt: %1. Click a tile to correct it.").arg(tilesText(doubts));
    if (solve_.aim() == Aim::AllOff || solve_.aim() == Aim::AllOn)
        return tr("Is your game won when all tiles look like those marked %1? If not, Swap. Click "
                  "a tile to correct it.")
            .arg(solve_.puzzle().target.highest());
    return tr("Click a tile to correct it, or drag the corners.");
}

Scene SolvePage::scene() const {
    Scene scene{
        .rules = solve_.rules(), .board = painting_->shown(), .flat = true, .numbered = true};
    const SolveController::Answer* answer = solve_.answer();
    if (!answer || views_->current() == GoalTab || painting_->isUnderWay())
        return scene;
    scene.presses = solve_.pressesLeft();
    scene.hint = firstPress(scene.presses);
    scene.witness = answer->diagnosis.witness;
    scene.suspects = screenshot_.doubtful().isBlank() ? answer->diagnosis.obstacle.tiles
                                                      : screenshot_.doubtful();
    return scene;
}

} // namespace lightsout
