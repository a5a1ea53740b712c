#include "core/solver/beam_search.h"

#include "core/algebra/random.h"

#include <algorithm>
#include <bit>
#include <tuple>
#include <unordered_set>
#include <utility>

namespace lightsout {
namespace {

class BeamSearch {
public:
    BeamSearch(const OrderedPlay& play, const Beam& beam) : play_(play), beam_(beam) {}

    BeamResult run(Budget& budget) {
        const std::vector<Position> starts{beam_.start};
        const std::vector<Position>& ends = beam_.backwards ? starts : beam_.goals;
        for (const Position first : beam_.backwards ? beam_.goals : starts)
            keep({first});
        for (int first = 0, length = 1; first < std::ssize(kept_); ++length) {
            std::vector<Node> next = successors(std::exchange(first, std::ssize(kept_)));
            for (const Node& node : next)
                if (std::ranges::count(ends, node.position) > 0)
                    return {wayTo(node), sawAll_};
            const double work = 1.0 * std::ssize(next) * (40 + 3 * std::ssize(beam_.solutions));
            if (length >= beam_.longest || !budget.spend(work) || std::ssize(kept_) > mostKept)
                return {};
            keepBest(std::move(next));
        }
        return {std::nullopt, sawAll_};
    }

private:
    using Position = OrderedPlay::Position;
    using Bits = OrderedPlay::Bits;

    static constexpr int mostKept = 3'000'000;

    struct Node {
        Position position;
        Bits pressed = 0;
        Bits rank = 0; // the presses left, and then a hash that brings equal positions together
        int parent = -1;
        int tile = 0;
    };

    std::vector<Node> successors(int first) const {
        std::vector<Node> next;
        for (int parent = first; parent < std::ssize(kept_); ++parent) {
            const Node& from = kept_[parent];
            for (int index = 0; const OrderedPlay::Press& press : play_.presses()) {
                const Position to = play_.after(press, from.position);
                const Bits pressed = from.pressed ^ Bits { 1 } << index++;
                if (play_.allows(press, beam_.backwards ? to : from.position))
                    next.push_back({to, pressed,
                                    pressesLeft(pressed) << 56 | Random(to.board).next() >> 8,
                                    parent, press.tile});
            }
        }
        return next;
    }

    Bits pressesLeft(Bits pressed) const {
        int fewest = 64;
        for (const Bits solution : beam_.solutions)
            fewest = std::min(fewest, std::popcount(pressed ^ solution));
        return fewest;
    }

    void keepBest(std::vector<Node> nodes) {
        // Ties are settled to the last, so that every library's sort gives the same way.
        const auto order = [](const Node& node) {
            return std::tuple(node.rank, node.parent, node.tile);
        };
        if (const int enough = 8 * beam_.width; std::ssize(nodes) > enough) {
            std::ranges::nth_element(nodes, nodes.begin() + enough, {}, order);
            nodes.resize(enough);
            sawAll_ = false;
        }
        std::ranges::sort(nodes, {}, order);
        for (const std::size_t full = kept_.size() + beam_.width; const Node& node : nodes) {
            if (kept_.size() == full) {
                sawAll_ = false;
                break;
            }
            keep(node);
        }
    }

    void keep(const Node& node) {
        if (seen_[node.position.turn].insert(node.position.board).second)
            kept_.push_back(node);
    }

    std::vector<int> wayTo(Node node) const {
        std::vector<int> way;
        for (; node.parent >= 0; node = kept_[node.parent])
            way.push_back(node.tile);
        if (!beam_.backwards)
            std::ranges::reverse(way);
        return way;
    }

    const OrderedPlay& play_;
    const Beam& beam_;
    std::vector<Node> kept_;
    std::array<std::unordered_set<Bits>, 2> seen_; // the boards seen at each turn
    bool sawAll_ = true;
};

} // namespace

BeamResult searchBeam(const OrderedPlay& play, const Beam& beam, Budget& budget) {
    return BeamSearch(play, beam).run(budget);
}

} // namespace lightsout
