#include "core/generate/wiring.h"

#include "core/algebra/cancellation.h"
#include "core/board/limits.h"
#include "core/solver/solver.h"

#include <algorithm>

namespace lightsout {
namespace {

constexpr int triesPerWire = 6;

/// Begins with a lamp of its own for each press, and adds the wires that keep the solution unique.
class Electrician {
public:
    Electrician(const Rules& rules, std::vector<int> keys, Random& random)
        : spec_(rules.spec()), keys_(std::move(keys)), lamps_(rules.tiles()), random_(random) {
        spec_.amounts.clear();
    }

    Rules run(const std::stop_token& stop) {
        std::vector<int> spare = lamps_;
        Links& links = spec_.pattern.emplace<Links>();
        random_.shuffle(spare);
        for (const int key : keys_) { // tiles come before levers, so each can have itself
            const int own = isLeverKey(key) ? spare.back() : key;
            links[key] = {own};
            std::erase(spare, own);
        }
        for (const int lamp : spare)
            links[keys_[random_.below(keys_.size())]].push_back(lamp);
        for (const int key : keys_) {
            const int most = isLeverKey(key) ? std::max(2, static_cast<int>(lamps_.size()) / 2) : 3;
            const int wanted = random_.between(std::max(2, most / 2), most);
            for (int tries = 0; tries < triesPerWire * wanted && std::ssize(links[key]) < wanted;
                 ++tries) {
                throwIfStopped(stop);
                tryWire(key, links[key]);
            }
        }
        return *Rules::make(spec_);
    }

private:
    void tryWire(int key, std::vector<int>& reached) {
        const int lamp = lamps_[random_.below(lamps_.size())];
        if (std::ranges::count(reached, lamp) > 0)
            return;
        reached.push_back(lamp);
        if (isLeverKey(key) && spec_.colors > 2)
            spec_.amounts[{key, lamp}] = std::array{1, 2, -1, -2}[random_.below(4)];
        if (!Solver(*Rules::make(spec_)).solutionCount().isOne())
            reached.pop_back();
    }

    RuleSpec spec_;
    std::vector<int> keys_;
    std::vector<int> lamps_;
    Random& random_;
};

} // namespace

Result<Rules> dealWiring(const Rules& rules, Random& random, const std::stop_token& stop) {
    if (rules.tileCount() > limits::freeTiles)
        return Error(Fault::NotFree, limits::freeTiles);
    std::vector<int> keys;
    for (const int position : rules.tilesAndLevers())
        if (rules.canPress(position) || (rules.levers().empty() && !rules.isLocked(position)))
            keys.push_back(rules.keyOf(position));
    if (keys.empty() || std::ssize(keys) > rules.tileCount())
        return Error(Fault::NoUniqueWiring, keys.size(), rules.tileCount());
    return Electrician(rules, std::move(keys), random).run(stop);
}

} // namespace lightsout
