#include "ui/modes/learn/single_lesson.h"

#include "ui/words/answer_words.h"

namespace lightsout {
namespace {

constexpr double searchWork = 2e8;

Answer pressesOrWitness(const Question& question, Workbench& bench) {
    Solver& solver = bench.solver(question.rules);
    if (const std::optional<Solution> solution =
            solver.solve(question.change(), bench.limits(searchWork)))
        return Answer::of(*solution);
    return {.witness = solver.witness(question.change(), bench.stop())};
}

} // namespace

SingleLesson::SingleLesson(const Look& look)
    : board_(new BoardView(look, BoardView::Input::Pick)), search_(this, pressesOrWitness) {
    arrange(board_,
            {makeLabel(tr("If every tile can be changed on its own, you can build any picture one "
                          "tile at a time. If even one cannot, some pictures are out of reach.")),
             conclusion_, onClick(play_, [this] { playPresses(); })});
    connect(board_, &BoardView::activated, this, &SingleLesson::pick);
    connect(&search_, &Background::changed, this, &SingleLesson::refresh);
}

void SingleLesson::restart() {
    picked_.reset();
    play_->setEnabled(false);
    search_.ask(question());
    const int count = study().singleTiles.sum();
    tell(count == 0
             ? tr("No tile can be changed alone. Click any tile to see why.")
             : tr("Lit here: the %1 of the %n tiles that can be changed alone. Click any tile.",
                  nullptr, rules().tileCount())
                   .arg(count));
    conclusion_->setText(
        count == rules().tileCount()
            ? tr("Here every tile can, so every picture can be made.")
            : tr("Here only 1 picture in %1 can be made. Try other sizes, under Other rules.")
                  .arg(countText(study().solvableOneIn)));
    board_->setScene({rules(), study().singleTiles});
}

void SingleLesson::pick(int tile) {
    if (!rules().isTile(tile))
        return;
    picked_ = tile;
    search_.ask(question());
    refresh();
}

std::optional<Question> SingleLesson::question() const {
    if (!picked_)
        return std::nullopt;
    Question alone{rules(), rules().blank(), rules().blank()};
    alone.target.set(*picked_, 1);
    return alone;
}

void SingleLesson::playPresses() {
    replay_.emplace(rules(), search_.answerTo(question())->presses());
    const auto show = [this] {
        board_->setScene({.rules = rules(),
                          .board = replay_->board(),
                          .presses = replay_->pressesLeft(),
                          .hint = picked_});
    };
    show();
    tell(tr("From a dark board, one dot at a time…"));
    animate(replay_->pressesLeft().sum(), [this, show] {
        const bool pressed = replay_->pressOne();
        show();
        if (!pressed)
            tell(tr("All the other changes cancelled, and the ringed tile is lit alone."));
        return pressed;
    });
}

void SingleLesson::refresh() {
    stopAnimating();
    const Answer* answer = search_.answerTo(question());
    play_->setEnabled(answer && answer->isWinnable());
    Scene scene{.rules = rules(), .board = study().singleTiles, .hint = picked_};
    if (!answer) {
        tell(tr("Working…"));
    } else if (answer->isWinnable()) {
        scene.presses = answer->presses();
        tell(tr("The dots (%1) change the ringed tile and nothing else.")
                 .arg(pressesText(answer->length())));
    } else {
        scene.witness = *answer->witness;
        tell(tr("No presses change the ringed tile alone: that would upset the parity of the "
                "marked tiles, which every press keeps."));
    }
    board_->setScene(std::move(scene));
}

} // namespace lightsout
