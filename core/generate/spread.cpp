#include "core/generate/spread.h"

#include <algorithm>

namespace lightsout {
namespace {

class Spread {
public:
    explicit Spread(const Rules& rules)
        : rules_(rules), presses_(rules.blank()), board_(rules.blank()) {
        for (int tile = 0; tile < rules.area(); ++tile) {
            rules.reach(tile, reach_);
            int gain = 0;
            for (const int reached : reach_)
                gain += modulo(rules.amount(tile, reached), rules.colors());
            widestReach_ = std::max(widestReach_, gain);
        }
    }

    Board run(int count, Random& random) {
        std::vector<int> tiles = rules_.pressableTiles();
        random.shuffle(tiles);
        for (const int mostLost : {0, widestReach_ - 1})
            for (int round = 1; round < rules_.colors(); ++round)
                for (const int tile : tiles)
                    if (count > 0 && tryPress(tile, mostLost))
                        --count;
        return std::move(presses_);
    }

private:
    bool tryPress(int tile, int mostLost) {
        rules_.reach(tile, reach_);
        int gain = 0;
        for (const int reached : reach_)
            gain += modulo(board_[reached] + rules_.amount(tile, reached), rules_.colors()) -
                    board_[reached];
        if (lost_ + widestReach_ - gain > mostLost)
            return false;
        lost_ += widestReach_ - gain;
        rules_.press(board_, tile);
        presses_.set(tile, presses_[tile] + 1);
        return true;
    }

    const Rules& rules_;
    Board presses_;
    Board board_;
    std::vector<int> reach_;
    int widestReach_ = 0;
    int lost_ = 0; // how far the board's sum is below the most that so many presses can give
};

} // namespace

Board spreadPresses(const Rules& rules, int count, Random& random) {
    return Spread(rules).run(count, random);
}

} // namespace lightsout
