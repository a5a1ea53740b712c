#include "ui/modes/learn/forcing_lesson.h"

#include "ui/words/error_text.h"
#include "ui/words/reason_text.h"
#include "ui/words/tag_words.h"

namespace lightsout {

ForcingLesson::ForcingLesson(const Look& look)
    : board_(new BoardView(look, BoardView::Input::Press)) {
    arrange(board_,
            {makeLabel(tr(
                 "A round tile is locked: it changes, but cannot be pressed. That leaves some "
                 "lamps so few ways to change that a tile is forced.\n\nA fingerprint marks a tile "
                 "that you pressed, and a cross one that you left. The others are open.\n\nTry the "
                 "harder steps too: the two-lamp rule and tags come back in lesson 5.")),
             depths_,
             row({{onClick(press_, [this] { answer(true); }), 1},
                  {onClick(leave_, [this] { answer(false); }), 1}}),
             onClick(makeButton(tr("Another board"), "plus"), [this] { restart(); })});
    connect(depths_, &Segments::chosen, this, &ForcingLesson::restart);
    connect(board_, &BoardView::activated, this, [this](int tile, bool secondary) {
        if (exercise_ && exercise_->question() && exercise_->question()->tile == tile)
            answer(!secondary);
    });
}

void ForcingLesson::restart() {
    const auto show = [this](auto& exercise, const auto& dealt) {
        if (dealt)
            exercise = *dealt;
        refresh();
        if (!dealt)
            tell(errorText(dealt.error()));
    };
    exercise_.reset();
    chain_.reset();
    if (depths_->current() == Deduction::deepest)
        show(chain_, ChainExercise::deal(rules(), random()));
    else
        show(exercise_, ForcingExercise::deal(rules(), depths_->current() + 1, random()));
}

void ForcingLesson::setExercise(const std::any& exercise) {
    int depth = 0;
    std::tie(exercise_, chain_, depth) =
        std::any_cast<std::tuple<decltype(exercise_), decltype(chain_), int>>(exercise);
    depths_->setCurrent(depth);
    refresh();
}

void ForcingLesson::answer(bool presses) {
    if (chain_ && !chain_->question()) {
        chain_->goOn();
        refresh();
    } else if (chain_ ? chain_->answer(presses) : exercise_->answer(presses)) {
        refresh();
    } else {
        tell(chain_ ? tr("No.") + ' ' +
                          tagReasonText(*chain_->question(), chain_->game()).replace("@1", "A")
                    : reasonText());
    }
}

void ForcingLesson::showChain() {
    const Game& game = chain_->game();
    const Tip* tip = chain_->question();
    Scene scene{.rules = game.rules(),
                .board = game.board(),
                .standing = game.netPresses(),
                .marks = game.marks(),
                .tags = game.tags(),
                .won = game.isWon()};
    if (tip)
        scene.spotlight = {.area = tip->area, .lamps = tip->lamps, .reaches = tip->reaches};
    board_->setScene(std::move(scene));
    press_->setEnabled(!game.isWon());
    leave_->setEnabled(tip != nullptr);
    if (game.isWon())
        return tell(tr("Dark. Once a chain has decided one tile, the easy steps do the rest."));
    if (!tip) {
        press_->setText(tr("Go on"));
        return tell(tr("Right. The chain has decided a tile, and easy steps follow from that."));
    }
    const QString pairs = tip->reaches.size() > tip->area.size()
                              ? tr("Two tiles of one group flip lamp A once if one is filled and "
                                   "one hollow, and otherwise cancel.")
                              : tr("Just two open tiles flip lamp A.");
    tell(pairs + ' ' +
         (tip->reason == Tip::Reason::Link
              ? tr("Are the two outlined tiles the same, or is exactly one of them pressed?")
              : tr("One outlined tile remains. Must it be pressed?")));
}

void ForcingLesson::refresh() {
    const bool asksOfTwo =
        chain_ && chain_->question() && chain_->question()->reason == Tip::Reason::Link;
    press_->setText(asksOfTwo ? tr("The same") : tr("Press it"));
    leave_->setText(asksOfTwo ? tr("Opposite") : tr("Leave it"));
    if (chain_)
        return showChain();
    const Step* step = exercise_ ? exercise_->question() : nullptr;
    press_->setEnabled(step != nullptr);
    leave_->setEnabled(step != nullptr);
    if (!exercise_)
        return board_->setScene({rules()});
    Scene scene{.rules = exercise_->rules(),
                .board = exercise_->board(),
                .standing = exercise_->pressed(),
                .marks = exercise_->left(),
                .won = step == nullptr};
    if (step) {
        scene.hint = step->tile;
        scene.spotlight = {.lamps = step->lamps, .reaches = exercise_->reaches()};
        for (const auto& [tile, lamps] : scene.spotlight.reaches)
            scene.spotlight.area.push_back(tile);
    }
    board_->setScene(std::move(scene));
    const bool hasAnswered = !exercise_->pressed().isBlank() || !exercise_->left().isBlank();
    tell(step ? (hasAnswered ? tr("Right.") + ' ' : QString()) + questionText()
              : tr("Dark, and without a single guess."));
}

QString ForcingLesson::questionText() const {
    return exercise_->question()->depth() == 1
               ? tr("The ringed tile is the only open one that can flip lamp A. Must it be "
                    "pressed, or left?")
               : tr("Each open tile flips an even number of the lettered lamps, but the ringed one "
                    "flips an odd number. Must it be pressed, or left?");
}

QString ForcingLesson::reasonText() const {
    const bool isOdd = exercise_->litLamps() % 2 == 1;
    if (exercise_->question()->depth() == 1)
        return isOdd ? tr("No: lamp A is lit, and nothing else can put it out.")
                     : tr("No: lamp A is dark. The press would light it, and nothing else could "
                          "put it out again.");
    return isOdd ? tr("No: an odd number of those lamps is lit, and only the ringed tile can make "
                      "that even.")
                 : tr("No: an even number of those lamps is lit. The press would make that odd, "
                      "and no other tile could make it even again.");
}

} // namespace lightsout
