#include "ui/modes/learn/single_lesson.h"

#include "ui/services/wording.h"

namespace lightsout {
namespace {

constexpr double searchWork = 2e8;

} // namespace

SingleLesson::SingleLesson(const Look& look) : board_(new BoardView(look, BoardView::Input::Pick)) {
    arrange(board_,
            {makeLabel(tr("If every tile can be changed on its own, you can build any picture one "
                          "tile at a time. If even one cannot, some pictures are out of reach.")),
             conclusion_});
    setFocusProxy(board_);
    connect(board_, &BoardView::activated, this, &SingleLesson::pick);
}

void SingleLesson::restart() {
    search_.cancel();
    const int count = study().singleTiles.sum();
    tell((count == 0 ? tr("%1 of the %2 can be changed alone. Click any tile to see why.")
                     : tr("Lit here: the %1 of the %2 that can be changed alone. Click any tile."))
             .arg(count)
             .arg(tilesText(rules().tileCount())));
    conclusion_->setText(count == rules().tileCount()
                             ? tr("Here every tile can, so every picture can be made.")
                             : tr("Here only 1 picture in %1 can be made. Try other sizes below.")
                                   .arg(countText(study().solvableOneIn)));
    board_->setScene({rules(), study().singleTiles});
}

void SingleLesson::pick(int tile) {
    if (!rules().isTile(tile))
        return;
    Board change = rules().blank();
    change.set(tile, 1);
    search_.run(
        [rules = rules(), change](Workbench& bench) {
            Solver& solver = bench.solver(rules);
            return std::pair(solver.solve(change, bench.limits(searchWork)),
                             solver.witness(change, bench.stop()));
        },
        [this, tile](const auto& answer) {
            const auto& [solution, witness] = answer;
            tell(solution ? tr("The dots, %1, change the ringed tile and nothing else.")
                                .arg(pressesText(solution->length()))
                          : tr("No presses change the ringed tile alone: that would upset the "
                               "parity of the marked tiles, which every press keeps."));
            board_->setScene({.rules = rules(),
                              .board = study().singleTiles,
                              .presses = solution ? solution->presses : Board(),
                              .witness = witness.value_or(Board()),
                              .hint = tile});
        });
}

} // namespace lightsout
