#include "ui/modes/play/adviser.h"

namespace lightsout {
namespace {

constexpr double quickWork = 1.5e8;
constexpr double proofWork = 6e9;

} // namespace

Adviser::Adviser(const Game& game, QObject* owner) : QObject(owner), game_(game) {
    connect(&search_, &Background::changed, this, &Adviser::changed);
    connect(&proof_, &Background::changed, this, &Adviser::changed);
}

void Adviser::begin(const std::optional<Solution>& known) {
    question_ = Question::of(game_.puzzle());
    guide_.reset();
    toPar_.reset();
    atPar_.clear();
    par_ = known;
    proof_.cancel();
    search_.run(
        [rules = game_.rules(), change = game_.puzzle().change(), known](Workbench& bench) {
            if (!known)
                return advise(bench.solver(rules), change, std::nullopt, bench.limits(quickWork));
            Advice advice = advise(bench.solver(rules), change, known->presses, bench.limits(0));
            advice.shortest = true;
            return advice;
        },
        [this](const Advice& advice) {
            adopt(advice);
            if (par_ && !par_->shortest)
                prove();
        });
}

void Adviser::follow() {
    if (!guide_)
        return;
    aimAtPar();
    guide_->follow(game_.netPresses());
    if (!guide_->needsSearch())
        return search_.cancel();
    const Board change = difference(game_.board(), game_.puzzle().target, game_.rules().colors());
    search_.run(
        [rules = game_.rules(), change, kept = guide_->best()](Workbench& bench) {
            return advise(bench.solver(rules), change, kept, bench.limits(quickWork));
        },
        [this](const Advice& advice) { guide_->update(advice); });
}

const Guide* Adviser::guide() const {
    const std::optional<Guide>& guide = game_.isTrimming() ? toPar_ : guide_;
    return guide && isAboutTheGame() ? &*guide : nullptr;
}

void Adviser::show(int solution) {
    if (guide_ && guide_->isWinnable())
        guide_->show(solution);
    emit changed();
}

void Adviser::adopt(const Advice& fromStart) {
    guide_.emplace(fromStart, game_.rules().blank(), game_.rules().colors());
    if (guide_->isWinnable())
        keepPar(fromStart);
    follow();
}

void Adviser::keepPar(const Advice& fromStart) {
    par_ = Solution{fromStart.solutions.front(), fromStart.shortest};
    atPar_ = fromStart.solutions;
    std::erase_if(atPar_, [this](const Board& other) { return other.sum() > par_->length(); });
    aimAtPar();
}

void Adviser::aimAtPar() {
    toPar_.reset();
    if (!game_.isTrimming() || atPar_.empty() || par_->length() >= game_.wonWith()->sum())
        return;
    const int colors = game_.rules().colors();
    const auto wayTo = [&](const Board& solution) {
        return difference(game_.netPresses(), solution, colors);
    };
    Advice advice;
    advice.solutions = {
        wayTo(std::ranges::min(atPar_, {}, [&](const Board& one) { return wayTo(one).sum(); }))};
    toPar_.emplace(std::move(advice), game_.netPresses(), colors);
}

void Adviser::prove() {
    proof_.run(
        [rules = game_.rules(), kept = par_->presses](Workbench& bench) {
            Solver solver(rules, bench.stop());
            const Solution best = solver.shorten(kept, bench.limits(proofWork));
            Advice advice = advise(solver, {}, best.presses, {.work = 0});
            advice.shortest = best.shortest;
            return advice;
        },
        [this](const Advice& advice) {
            // Once the player is under way, hints stay with the solution that they have been
            // following.
            if (game_.pressCount() == 0)
                adopt(advice);
            else
                keepPar(advice);
        });
}

} // namespace lightsout
