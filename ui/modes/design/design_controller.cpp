#include "ui/modes/design/design_controller.h"

#include "core/board/limits.h"
#include "core/coach/explanation.h"
#include "core/formats/saved_work.h"
#include "core/game/recipe.h"
#include "core/generate/wiring.h"
#include "ui/modes/sharing.h"

namespace lightsout {
namespace {

constexpr double searchWork = 2e9;

DesignController::Verdict verdictOn(const Question& question, Workbench& bench) {
    Solver& solver = bench.solver(question.rules);
    DesignController::Verdict verdict{judge(solver, question, bench.limits(searchWork)),
                                      solver.solutionCount(), std::nullopt};
    if (verdict.hasObstacle())
        verdict.completeRules = nearbyCompleteRules(question.rules, bench.stop());
    if (const std::optional<Solution>& solution = verdict.diagnosis.solution;
        solution && question.rules.hasLocks() && !question.anyColor)
        if (const auto steps = explain(question.rules, solution->presses, bench.limits(searchWork)))
            verdict.depth = depthOf(*steps);
    return verdict;
}

} // namespace

DesignController::DesignController(Context& context, QObject* owner)
    : QObject(owner), context_(context), search_(this, verdictOn),
      store_(Store::dataPath("draft.json"), context.notices, [this] { return snapshot(); }) {
    store_.load([this](const QJsonObject& json, PackKeeper& keeper) {
        const std::optional<SavedDraft> saved = draftFromJson(json, keeper);
        if (saved) {
            draft_ = Draft::sharing(saved->pack, saved->index);
            draft_.setModified(saved->modified);
            path_ = saved->path;
        }
        return saved.has_value();
    });
    connect(&search_, &Background::changed, this, &DesignController::changed);
    connect(&scrambler_, &Background::changed, this, &DesignController::changed);
    search_.ask(Question::of(puzzle()));
}

void DesignController::setShowsPresses(bool shows) {
    showsPresses_ = shows;
    emit changed();
}

void DesignController::setLayer(Layer layer) {
    layer_ = layer;
    emit changed();
}

void DesignController::paint(const Board& board) {
    Puzzle next = puzzle();
    (layer_ == Layer::Target ? next.target : next.start) = board;
    edit(next);
}

int DesignController::selected() const {
    const Rules& rules = puzzle().rules;
    return selected_ < rules.area() && !rules.isHole(selected_) ? selected_ : rules.tiles().front();
}

void DesignController::select(int position) {
    selected_ = position;
    emit changed();
}

void DesignController::stamp(const Pen& pen) {
    const Size now = puzzle().rules.grid();
    const auto side = [](int present, int needed) {
        return present >= needed ? present : std::min(needed + 2, limits::side);
    };
    const Size size{side(now.width, pen.word.size().width),
                    side(now.height, pen.word.size().height)};
    const Result<Rules> rules = Rules::make(resized(puzzle().rules.spec(), size));
    if (!rules)
        return context_.notices.refuse(rules.error());
    if (pen.word.size().width > size.width)
        return context_.notices.refuse(
            Error(Fault::BoardTooLarge, pen.word.size().text(), limits::side));
    Puzzle next = underRules(puzzle(), *rules);
    Board& board = layer_ == Layer::Target ? next.target : next.start;
    board = Stroke(*rules, board, pen, rules->layout().middleCell(), false).result();
    edit(next);
}

void DesignController::change(const std::function<void(Draft&)>& edit) {
    edit(draft_);
    store_.saveSoon();
    examine();
    emit changed();
}

void DesignController::edit(const Puzzle& puzzle, Draft::Merge merge) {
    Puzzle next = puzzle;
    next.anyColor &= next.target.isBlank(); // a goal that is drawn takes its place
    change([&](Draft& draft) { draft.edit(next, merge); });
}

void DesignController::tryEdit(const Result<Puzzle>& puzzle, Draft::Merge merge) {
    if (puzzle)
        edit(*puzzle, merge);
    else
        context_.notices.refuse(puzzle.error());
}

void DesignController::tryRules(const RuleSpec& spec, Draft::Merge merge) {
    const Result<Rules> rules = Rules::make(spec);
    tryEdit(rules ? Result<Puzzle>(underRules(puzzle(), *rules)) : rules.error(), merge);
    if (!rules)
        emit changed(); // so that the field that asked for them goes back
}

std::optional<Puzzle> DesignController::mended(Mend mend) const {
    const Verdict* found = verdict();
    if (!found || !found->hasObstacle())
        return std::nullopt;
    Puzzle next = puzzle();
    if (mend == Mend::Size)
        return found->completeRules ? std::optional(underRules(next, *found->completeRules))
                                    : std::nullopt;
    if (mend == Mend::Picture)
        next =
            aimedAt(next, nearestTarget(aimedAt(next, found->target), found->diagnosis.obstacle));
    else
        next.start = nearestStart(next, found->diagnosis.obstacle);
    return next;
}

void DesignController::scramble(int par, bool rewires) {
    const Recipe recipe{.rules = puzzle().rules,
                        .goal = puzzle().anyColor ? Goal::Same : Goal::Match,
                        .target = puzzle().target,
                        .par = par};
    scrambler_.run(
        [recipe, rewires, seed = context_.random.next()](Workbench& bench) -> Result<Deal> {
            Random random(seed);
            const Result<Rules> rules =
                rewires ? dealWiring(recipe.rules, random, bench.stop()) : recipe.rules;
            if (!rules)
                return rules.error();
            Recipe wired = recipe;
            wired.rules = *rules;
            Solver& solver = bench.solver(*rules);
            Generator generator(solver, bench.stop());
            return deal(wired, solver, generator, random);
        },
        [this, rewires](const Result<Deal>& dealt) {
            if (!dealt)
                return context_.notices.refuse(dealt.error());
            Puzzle next = puzzle();
            next.rules = dealt->puzzle.rules;
            next.start = dealt->puzzle.start;
            layer_ = rewires ? Layer::Wiring : Layer::Start;
            edit(next);
        });
    emit changed();
}

void DesignController::load(const Pack& pack, const QString& path) {
    path_ = path;
    layer_ = Layer::Target;
    review_.cancel();
    scrambler_.cancel();
    context_.notices.moveOn();
    change([&](Draft& draft) { draft = Draft(pack); });
}

bool DesignController::save(const QString& path) {
    if (!savePack(draft_.pack(), path, context_.notices))
        return false;
    path_ = path;
    context_.settings.addRecentFile(path);
    change([](Draft& draft) { draft.setModified(false); });
    review(draft_.pack(), tr("Saved, but %1"));
    return true;
}

void DesignController::copyCode() {
    if (copyShareCode(puzzle(), context_.notices))
        review({.puzzles = {puzzle()}}, tr("Code copied, but %1"));
}

void DesignController::review(const Pack& pack, const QString& done) {
    review_.run(
        [pack](Workbench& bench) {
            return std::ranges::find_if(
                       pack.puzzles,
                       [&](const Puzzle& puzzle) {
                           const Judgement found =
                               judge(bench.solver(puzzle.rules), puzzle,
                                     {.stop = bench.stop(),
                                      .work = puzzle.rules.isOrdered() ? searchWork : 0});
                           return puzzle.isWonBy(puzzle.start) ||
                                  (!found.solution() && !found.isOpen);
                       }) -
                   pack.puzzles.begin();
        },
        [this, pack, done](std::ptrdiff_t flawed) {
            if (flawed == std::ssize(pack.puzzles))
                return;
            const Puzzle& puzzle = pack.puzzles[flawed];
            const QString name =
                pack.puzzles.size() == 1 ? tr("this puzzle") : tr("puzzle %1").arg(flawed + 1);
            const QString flaw = puzzle.isWonBy(puzzle.start)
                                     ? tr("%1 is won from the start.")
                                     : tr("%1 cannot be won until it is mended.");
            context_.notices.post({.text = done.arg(flaw.arg(name)), .isRefusal = true});
        });
}

/// What was begun or said about one puzzle must not carry over to the next.
void DesignController::examine() {
    if (!search_.ask(Question::of(puzzle())))
        return;
    scrambler_.cancel();
    context_.notices.moveOn();
}

StateFile::Writer DesignController::snapshot() const {
    return [saved = SavedDraft{draft_.shared(), draft_.index(), draft_.isModified(), path_}](
               const auto& /*onDisk*/, PackKeeper& keeper) { return draftToJson(saved, keeper); };
}

} // namespace lightsout
