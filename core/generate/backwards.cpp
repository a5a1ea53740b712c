#include "core/generate/backwards.h"

#include "core/algebra/cancellation.h"
#include "core/solver/sequence.h"

#include <algorithm>

namespace lightsout {
namespace {

// Changing these changes what seeds mean.
constexpr int mostWalks = 300;
constexpr double workPerShortening = 3e6;

} // namespace

BackwardDealer::BackwardDealer(Solver& solver, Board target, std::stop_token stop)
    : solver_(solver), target_(std::move(target)), stop_(std::move(stop)), play_(solver.rules()) {
    if (solver.rank() <= DistanceMap::highestRank)
        map_.emplace(play_, target_);
}

Result<BackwardDealer::Dealt> BackwardDealer::withPar(int par, Random& random) {
    if (std::ranges::none_of(play_.goals(target_),
                             [&](auto goal) { return play_.canArriveAt(goal); }))
        return Error(Fault::NoLastPress);
    if (par < 1 || !play_.canArriveAt(play_.position(target_, par)))
        return Error(Fault::ParNotInOrder, par);
    if (!map_) {
        if (std::optional<Dealt> dealt = walkBack(par, random))
            return *dealt;
        return Error(Fault::OrderedParNotFound, par);
    }
    const std::optional<OrderedPlay::Position> start = map_->randomAt(par, random, stop_);
    if (!start)
        return Error(Fault::ParNotInOrder, par);
    return Dealt{play_.boardOf(start->board),
                 solutionOfSequence(solver_.rules(), *map_->wayFrom(*start, stop_), true)};
}

Result<BackwardDealer::Dealt> BackwardDealer::nearPar(int par, Random& random) {
    for (int lower = par; lower > 0; --lower)
        if (Result<Dealt> dealt = withPar(lower, random))
            return dealt;
    return withPar(par + 1, random);
}

int BackwardDealer::reachableUpTo(int par) {
    if (!map_)
        return par;
    Random unused(0);
    map_->randomAt(par, unused, stop_);
    return std::min(par, map_->depth());
}

std::optional<BackwardDealer::Dealt> BackwardDealer::walkBack(int par, Random& random) {
    for (int walk = 0; walk < mostWalks; ++walk) {
        throwIfStopped(stop_);
        OrderedPlay::Position position = play_.position(target_, par);
        std::vector<OrderedPlay::Press> unused = play_.presses();
        std::vector<int> sequence;
        while (std::ssize(sequence) < par) {
            random.shuffle(unused);
            const auto press = std::ranges::find_if(unused, [&](const auto& each) {
                return play_.allows(each, play_.after(each, position));
            });
            if (press == unused.end())
                break;
            position = play_.after(*press, position);
            sequence.insert(sequence.begin(), press->tile);
            unused.erase(press);
        }
        Solution solution = solutionOfSequence(solver_.rules(), std::move(sequence), true);
        if (const Solution best =
                solver_.shorten(solution.presses, {.work = workPerShortening, .forSeeds = true});
            best.shortest && best.length() == par)
            return Dealt{play_.boardOf(position.board), std::move(solution)};
    }
    return std::nullopt;
}

} // namespace lightsout
