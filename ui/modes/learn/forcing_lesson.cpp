#include "ui/modes/learn/forcing_lesson.h"

#include "ui/words/error_text.h"

namespace lightsout {
namespace {

constexpr int shortestSide = 4;
constexpr int longestSide = 8;

} // namespace

ForcingLesson::ForcingLesson(const Look& look)
    : board_(new BoardView(look, BoardView::Input::Press)),
      depths_(new Segments({tr("1 lamp"), tr("2 lamps"), tr("3 lamps")})) {
    depths_->setCurrent(0);
    arrange(
        board_,
        {makeLabel(tr("A round tile is locked: it changes, but cannot be pressed. That leaves "
                      "some lamps so few ways to change that a tile is forced. A tile is open "
                      "until you have answered for it, and each answer forces another. Boards for "
                      "2 and 3 lamps mix in steps where that many lamps must be read together.")),
         depths_,
         row({{onClick(press_, [this] { answer(true); }), 1},
              {onClick(leave_, [this] { answer(false); }), 1}}),
         onClick(makeButton(tr("Another board"), "plus"), [this] { restart(); })});
    setFocusProxy(board_);
    connect(depths_, &Segments::chosen, this, &ForcingLesson::restart);
    connect(board_, &BoardView::activated, this, [this](int tile, bool secondary) {
        if (exercise_ && exercise_->question() && exercise_->question()->tile == tile)
            answer(!secondary);
    });
}

std::optional<Lesson::Objection> ForcingLesson::objection(const Study& study) const {
    const auto fits = [](int side) { return side >= shortestSide && side <= longestSide; };
    if (study.rules.isClassic() && fits(study.rules.grid().width) &&
        fits(study.rules.grid().height))
        return std::nullopt;
    return Objection{tr("This lesson sets its own locks, on a classic board of %1 to %2 tiles a "
                        "side. For other rules, tick Logic in More games.")
                         .arg(shortestSide)
                         .arg(longestSide)};
}

void ForcingLesson::restart() {
    const auto dealt = ForcingExercise::deal(rules(), depths_->current() + 1, random());
    exercise_ = dealt ? std::optional(*dealt) : std::nullopt;
    refresh();
    if (!dealt)
        tell(errorText(dealt.error()));
}

void ForcingLesson::answer(bool presses) {
    if (exercise_->answer(presses))
        refresh();
    else
        tell(reasonText());
}

void ForcingLesson::refresh() {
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
    tell(step ? questionText() : tr("Dark, and without a single guess."));
}

QString ForcingLesson::questionText() const {
    return exercise_->question()->depth() == 1
               ? tr("The ringed tile is the only open one that can flip lamp A. Must it be "
                    "pressed, or left?")
               : tr("Each open tile flips an even number of the lettered lamps, but the ringed "
                    "one flips an odd number. Must it be pressed, or left?");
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
